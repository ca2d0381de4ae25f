#include "front/ui/caps.h"

#include <string.h>

#include "front/ui/chrome.h"

#define CAP_BORDER 2
#define ROUND_CAP_BORDER 3
#define TRIAL_SIZE 100
#define TALLEST 77 /* at that size, of a letter with no accent */

static const Pen cap_pen = {.size = TEXT_SMALL, .colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE};

static int cap_width(const Ui *ui, const char *name, bool is_round) {
    int border = is_round ? ROUND_CAP_BORDER : CAP_BORDER;
    return max_int(2 * ((ui_text_width(ui, cap_pen, name) + 1) / 2 + border), CAP_HEIGHT);
}

/* A capital's accent would run into the border, unless the letter stands lower. */
static bool is_tall(const Ui *ui, const char *name) {
    Span span = {FACE_BODY, TRIAL_SIZE, name, strlen(name)};
    bool is_letter = span.length == 2 && SDL_utf8strlen(name) == 1; /* arrows take three bytes */
    return is_letter && fonts_rise(type_fonts(ui->type), span) > TALLEST;
}

static void draw_cap(const Ui *ui, SDL_Point middle, const char *name, bool is_round) {
    Box cap = box_round(middle, cap_width(ui, name, is_round), CAP_HEIGHT);
    ui_plate(ui, cap, is_round ? paint_pill : paint_socket,
             is_round ? COLOUR_LIGHT_IRON : COLOUR_DARK_GOLD);
    ui_surface(ui, cap, 1);
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM);
    ui_text(&verbatim, middle.x, middle.y + is_tall(ui, name), cap_pen, name);
}

void ui_key_cap(const Ui *ui, int x, int y, const char *name) {
    draw_cap(ui, (SDL_Point){x, y}, name, false);
}

int ui_key_cap_width(const Ui *ui, const char *name) {
    return cap_width(ui, name, false);
}

void ui_action_cap(const Ui *ui, int x, int y, Action action) {
    Words name = input_cap(&ui->input, action);
    if (name.text[0]) {
        draw_cap(ui, (SDL_Point){x, y}, name.text, ui->input.uses_pad);
    }
}

int ui_action_cap_width(const Ui *ui, Action action) {
    Words name = input_cap(&ui->input, action);
    return name.text[0] ? cap_width(ui, name.text, ui->input.uses_pad) : 0;
}
