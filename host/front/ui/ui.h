/* Drawing for the interface, which is laid out in units of its own: the screen is at least
 * DESIGN_WIDTH by DESIGN_HEIGHT of them. Nothing is kept between frames; whoever draws a thing also
 * asks whether it was clicked. */
#ifndef FRONT_UI_UI_H
#define FRONT_UI_UI_H

#include "front/audio/audio.h"
#include "front/input/input.h"
#include "front/render/art.h"
#include "front/render/palette.h"
#include "front/render/shapes.h"
#include "front/render/type.h"
#include "front/settings/settings.h"
#include "front/ui/audit.h"
#include "front/ui/plates.h"

#define FRAME_WIDTH 5 /* of a panel's border */
#define ICON_SIDE 28
#define PORTRAIT_SIDE 48

enum {
    TEXT_LEAST = 7, /* that can be read */
    TEXT_SMALL = 8,
    TEXT_NORMAL = 9,
    TEXT_LARGE = 11,
    TEXT_HEADING = 15,
    TEXT_BANNER = 26
};

typedef SDL_Rect Box;

typedef struct Ui {
    SDL_Renderer *renderer;
    Type *type;
    Plates *plates;
    Art *art;     /* the game's own, for the interface */
    Audio *audio; /* may be NULL */
    const Settings *settings;
    Audit *audit; /* NULL unless the layout is being checked; closed with the rest */
    unsigned excuses;
    Input input;
    float seconds; /* real time, for whatever pulses */

    /* Set by ui_begin. */
    SDL_Point screen; /* in pixels */
    float scale;      /* pixels to a unit */
    SDL_Point size, pointer;
    bool pointer_taken; /* it is over something that has been drawn, and so not over the world */
} Ui;

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

/* Zero is body text of the normal size, in parchment. */
typedef struct Pen {
    Face face;
    int size;
    Colour colour;
    Align align;
    int width; /* at most: a line that is wider shrinks a little, and then is cut short */
    float fade;
} Pen;

/* After a failure there is nothing to close. */
bool ui_open(Ui *ui, SDL_Renderer *renderer, const char *assets_folder, Error *error);
void ui_close(Ui *ui);

void ui_begin(Ui *ui);
/* A copy for drawing what is covered, as though nobody were there. */
Ui ui_unattended(const Ui *ui);
/* A copy at the largest scale that the screen allows, whatever the player has chosen. */
Ui ui_enlarged(const Ui *ui);
/* Whether a scale, in per cent, leaves room enough on this screen. */
bool ui_scale_fits(const Ui *ui, int percent);

/* These three only matter to the audit. A copy for drawing text whose flaws are meant: */
Ui ui_excusing(const Ui *ui, Excuse excuse);
/* What is drawn from here on is meant to lie over what has been, as a dialog or a tooltip does. */
void ui_layer(const Ui *ui);
/* Something opaque has been drawn, and text on it must keep `border` from its edges. */
void ui_surface(const Ui *ui, Box box, int border);

static inline Colour ui_colour(const Ui *ui, Meaning meaning) {
    return palette_colour(ui->settings->palette, meaning);
}

static inline Box box_inset(Box box, int by) {
    return (Box){box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by};
}

static inline SDL_Point box_middle(Box box) {
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_round(SDL_Point middle, int width, int height) {
    return (Box){middle.x - width / 2, middle.y - height / 2, width, height};
}

/* These cut a strip off one side of a box, and return it. */
static inline Box box_take_top(Box *box, int height) {
    box->y += height;
    box->h -= height;
    return (Box){box->x, box->y - height, box->w, height};
}

static inline Box box_take_bottom(Box *box, int height) {
    box->h -= height;
    return (Box){box->x, box->y + box->h, box->w, height};
}

static inline Box box_take_left(Box *box, int width) {
    box->x += width;
    box->w -= width;
    return (Box){box->x - width, box->y, width, box->h};
}

static inline Box box_take_right(Box *box, int width) {
    box->w -= width;
    return (Box){box->x + box->w, box->y, width, box->h};
}

Box ui_centred(const Ui *ui, int width, int height);
SDL_Rect ui_to_pixels(const Ui *ui, Box box);

/* Both also take the pointer from the world when it is in the box. */
bool ui_hovered(Ui *ui, Box box);
bool ui_clicked(Ui *ui, Box box);

/* Until ui_unclip, nothing outside the box is drawn. */
void ui_clip(const Ui *ui, Box box);
/* For what moves up and down behind the box, and so is meant to be cut. */
void ui_clip_scrolling(const Ui *ui, Box box);
void ui_unclip(const Ui *ui);

void ui_fill(const Ui *ui, Box box, Colour colour);
void ui_shade(const Ui *ui, Box box, float opacity);
/* The same, and far quicker with no GPU, for a box and an opacity that stay from frame to frame. */
void ui_veil(const Ui *ui, Box box, float opacity);
void ui_texture(const Ui *ui, SDL_Texture *texture, Box box);
void ui_plate(const Ui *ui, Box box, PlatePainter painter, uint32_t variant);
/* The same, from whole at a `fade` of 0 to gone at 1. */
void ui_plate_faded(const Ui *ui, Box box, PlatePainter painter, uint32_t variant, float fade);
/* The first frame of one of the game's own looks, with its pivot at a point. */
void ui_emblem(const Ui *ui, const char *name, SDL_Point at);
/* Fits a look's first frame into a box. */
void ui_icon(const Ui *ui, Look *look, Box box, bool grey);
/* The same, but a portrait shows only its middle, since fewer pixels would spoil it. */
void ui_face(const Ui *ui, Look *look, Box box);

/* One line, with `y` half way up its capitals. Returns its width. */
int ui_text(const Ui *ui, int x, int y, Pen pen, const char *text);
int ui_text_width(const Ui *ui, Pen pen, const char *text);
/* Wrapped to the pen's width, and with `y` at its top. Both return its height. */
int ui_paragraph(const Ui *ui, int x, int y, Pen pen, const char *text);
int ui_paragraph_height(const Ui *ui, Pen pen, const char *text);
/* Of its longest line. */
int ui_paragraph_width(const Ui *ui, Pen pen, const char *text);

#endif
