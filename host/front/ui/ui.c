#include "front/ui/ui.h"

#include "front/render/screen.h"
#include "front/render/sprite.h"

#define SMALL_SCREEN_STEPS 10
#define USUAL_ROWS 720 /* of units, at 100% on a large screen */
#define LEAST_USUAL_SCALE 2
#define MOST_SHRINKING 0.75f

bool ui_open(Ui *ui, SDL_Renderer *renderer, const char *assets_folder, Error *error) {
    Type *type = type_new(renderer, assets_folder, error);
    if (!type) {
        return false;
    }
    *ui = (Ui){.renderer = renderer,
               .type = type,
               .plates = plates_new(renderer),
               .art = art_new(renderer, assets_folder),
               .settings = settings_defaults(),
               .input.pointer = {-1, -1}};
    ui_begin(ui);
    return true;
}

void ui_close(Ui *ui) {
    audit_free(ui->audit);
    plates_free(ui->plates);
    art_free(ui->art);
    type_free(ui->type);
}

static int pixels(const Ui *ui, int units) {
    return to_nearest_pixel((float)units * ui->scale);
}

/* The unit that is drawn on a pixel. */
static int unit_at(const Ui *ui, int pixel) {
    int unit = to_pixel((float)pixel / ui->scale);
    return pixels(ui, unit + 1) <= pixel ? unit + 1 : unit;
}

static float scale_at(const Ui *ui, int percent) {
    int rows = max_int(ui->screen.y, LEAST_USUAL_SCALE * USUAL_ROWS);
    return (float)(rows * percent) / (USUAL_ROWS * 100);
}

bool ui_scale_fits(const Ui *ui, int percent) {
    return scale_at(ui, percent) <= design_fit(ui->screen);
}

/* A whole number keeps pixels square, but below 2 it would leave the text too small. */
static float fitting_scale(const Ui *ui) {
    float fit = design_fit(ui->screen);
    return fit >= 2 ? floorf(fit)
                    : max_float(floorf(fit * SMALL_SCREEN_STEPS), 1) / SMALL_SCREEN_STEPS;
}

static void set_scale(Ui *ui, float scale) {
    ui->scale = scale;
    ui->size = (SDL_Point){to_nearest_pixel((float)ui->screen.x / scale),
                           to_nearest_pixel((float)ui->screen.y / scale)};
    ui->pointer = (SDL_Point){unit_at(ui, ui->input.pointer.x), unit_at(ui, ui->input.pointer.y)};
}

Ui ui_enlarged(const Ui *ui) {
    Ui enlarged = *ui;
    set_scale(&enlarged, max_float(fitting_scale(ui), ui->scale));
    return enlarged;
}

void ui_begin(Ui *ui) {
    SDL_GetRendererOutputSize(ui->renderer, &ui->screen.x, &ui->screen.y);
    int percent = ui->settings->ui_scale;
    bool is_chosen = percent != UI_SCALE_FIT && ui_scale_fits(ui, percent);
    set_scale(ui, is_chosen ? scale_at(ui, percent) : fitting_scale(ui));
    ui->pointer_taken = false;
    if (ui->audit) {
        audit_frame(ui->audit, ui->screen, pixels(ui, TEXT_LEAST));
    }
}

Ui ui_unattended(const Ui *ui) {
    Ui absent = *ui;
    absent.input = input_unattended(&ui->input);
    absent.pointer = absent.input.pointer;
    return absent;
}

Ui ui_excusing(const Ui *ui, Excuse excuse) {
    Ui lenient = *ui;
    lenient.excuses |= excuse;
    return lenient;
}

void ui_layer(const Ui *ui) {
    if (ui->audit) {
        audit_layer(ui->audit);
    }
}

void ui_surface(const Ui *ui, Box box, int border) {
    if (ui->audit) {
        audit_surface(ui->audit, ui_to_pixels(ui, box), ui_to_pixels(ui, box_inset(box, border)),
                      ui->excuses);
    }
}

static int units(const Ui *ui, int length) {
    return (int)ceilf((float)length / ui->scale);
}

Box ui_centred(const Ui *ui, int width, int height) {
    return (Box){(ui->size.x - width) / 2, (ui->size.y - height) / 2, width, height};
}

SDL_Rect ui_to_pixels(const Ui *ui, Box box) {
    SDL_Point corner = {pixels(ui, box.x), pixels(ui, box.y)};
    return (SDL_Rect){corner.x, corner.y, pixels(ui, box.x + box.w) - corner.x,
                      pixels(ui, box.y + box.h) - corner.y};
}

bool ui_hovered(Ui *ui, Box box) {
    bool inside = SDL_PointInRect(&ui->pointer, &box);
    ui->pointer_taken |= inside;
    return inside;
}

bool ui_clicked(Ui *ui, Box box) {
    return ui_hovered(ui, box) && ui->input.left_click;
}

static void set_clip(const Ui *ui, const SDL_Rect *clip, bool scrolls) {
    SDL_RenderSetClipRect(ui->renderer, clip);
    if (ui->audit) {
        audit_clip(ui->audit, clip, scrolls);
    }
}

void ui_clip(const Ui *ui, Box box) {
    SDL_Rect clip = ui_to_pixels(ui, box);
    set_clip(ui, &clip, false);
}

void ui_clip_scrolling(const Ui *ui, Box box) {
    SDL_Rect clip = ui_to_pixels(ui, box);
    set_clip(ui, &clip, true);
}

void ui_unclip(const Ui *ui) {
    set_clip(ui, NULL, false);
}

void ui_fill(const Ui *ui, Box box, Colour colour) {
    fill_rect(ui->renderer, ui_to_pixels(ui, box), (Ink){colour, 1});
}

void ui_shade(const Ui *ui, Box box, float opacity) {
    fill_rect(ui->renderer, ui_to_pixels(ui, box), (Ink){COLOUR_BLACK, opacity});
}

void ui_texture(const Ui *ui, SDL_Texture *texture, Box box) {
    SDL_Rect to = ui_to_pixels(ui, box);
    SDL_RenderCopy(ui->renderer, texture, NULL, &to);
}

static void draw_plate(const Ui *ui, Box box, Plate plate, float fade) {
    SDL_Rect to = ui_to_pixels(ui, box);
    if (SDL_RectEmpty(&to) || fade >= 1) {
        return;
    }
    plate.size = (SDL_Point){box.w, box.h};
    plate.scale = ui->scale;
    SDL_Texture *texture = plates_get(ui->plates, &plate, (SDL_Point){to.w, to.h});
    SDL_SetTextureAlphaMod(texture, share_to_byte(1 - fade));
    SDL_RenderCopy(ui->renderer, texture, NULL, &to);
}

void ui_plate(const Ui *ui, Box box, PlatePainter painter, uint32_t variant) {
    ui_plate_faded(ui, box, painter, variant, 0);
}

void ui_plate_faded(const Ui *ui, Box box, PlatePainter painter, uint32_t variant, float fade) {
    draw_plate(ui, box, (Plate){.painter = painter, .variant = variant}, fade);
}

static uint32_t paint_veil(const Plate *plate, int x, int y) {
    (void)x;
    (void)y;
    return plate->variant << 24 | COLOUR_BLACK;
}

void ui_veil(const Ui *ui, Box box, float opacity) {
    ui_plate(ui, box, paint_veil, share_to_byte(opacity));
}

static uint32_t paint_look(const Plate *plate, int x, int y) {
    const Look *look = plate->subject;
    const SheetFrame *frame = sheet_frame(&look->sheet, look->idle.tags[DIRECTION_SOUTH], 0);
    return *pixel_at(look->pixels, frame->x + x, frame->y + y);
}

void ui_emblem(const Ui *ui, const char *name, SDL_Point at) {
    const Look *look = art_icon(ui->art, NULL, name);
    Sprite sprite = sprite_posed(look, &look->idle, DIRECTION_SOUTH, 0);
    sprite.at = at;
    draw_plate(ui, sprite_rect(&sprite), (Plate){.painter = paint_look, .subject = look}, 0);
}

/* About the middle of its canvas, and only what falls in the room. */
static void draw_centred(const Ui *ui, Look *look, SDL_Rect room, float scale, bool grey) {
    const SheetFrame *frame = &look->sheet.frames.items[0];
    float left = (float)frame->left - (float)frame->canvas_width / 2;
    float top = (float)frame->top - (float)frame->canvas_height / 2;
    SDL_Rect from = {frame->x, frame->y, frame->width, frame->height};
    SDL_Rect to = {room.x + to_nearest_pixel((float)room.w / 2 + left * scale),
                   room.y + to_nearest_pixel((float)room.h / 2 + top * scale),
                   to_nearest_pixel((float)from.w * scale),
                   to_nearest_pixel((float)from.h * scale)};
    SDL_Rect clip;
    SDL_RenderGetClipRect(ui->renderer, &clip);
    bool clipped = SDL_RenderIsClipEnabled(ui->renderer);
    SDL_Rect seen = room;
    if (clipped && !SDL_IntersectRect(&clip, &room, &seen)) {
        return;
    }
    SDL_Texture *texture = grey ? look_grey(look, ui->renderer) : look->texture;
    SDL_SetTextureColorMod(texture, UINT8_MAX, UINT8_MAX, UINT8_MAX);
    SDL_SetTextureAlphaMod(texture, UINT8_MAX);
    SDL_SetTextureBlendMode(texture, look->is_solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_RenderSetClipRect(ui->renderer, &seen);
    SDL_RenderCopy(ui->renderer, texture, &from, &to);
    SDL_RenderSetClipRect(ui->renderer, clipped ? &clip : NULL);
}

void ui_icon(const Ui *ui, Look *look, Box box, bool grey) {
    const SheetFrame *frame = &look->sheet.frames.items[0];
    SDL_Rect room = ui_to_pixels(ui, box);
    float scale = min_float((float)room.w / (float)max_int(frame->canvas_width, 1),
                            (float)room.h / (float)max_int(frame->canvas_height, 1));
    draw_centred(ui, look, room, scale, grey);
}

void ui_face(const Ui *ui, Look *look, Box box) {
    const SheetFrame *frame = &look->sheet.frames.items[0];
    if (frame->canvas_width == PORTRAIT_SIDE && frame->canvas_height == PORTRAIT_SIDE) {
        draw_centred(ui, look, ui_to_pixels(ui, box), ui->scale, false);
    } else {
        ui_icon(ui, look, box, false);
    }
}

static TypeStyle style_of(const Ui *ui, Pen pen, bool wraps) {
    int size = max_int(pixels(ui, pen.size ? pen.size : TEXT_NORMAL), 1);
    return (TypeStyle){.face = pen.face,
                       .size = size,
                       .colour = pen.colour ? pen.colour : COLOUR_PARCHMENT,
                       .width = pixels(ui, max_int(pen.width, 0)),
                       .wraps = wraps,
                       .least_size = max_int(to_nearest_pixel((float)size * MOST_SHRINKING),
                                             pixels(ui, TEXT_LEAST)),
                       .centred = pen.align == ALIGN_CENTRE};
}

static Lettering measure(const Ui *ui, Pen pen, bool wraps, const char *text) {
    TypeStyle style = style_of(ui, pen, wraps);
    return type_set(ui->type, &style, text);
}

static Lettering print(const Ui *ui, SDL_Point at, Pen pen, bool wraps, const char *text) {
    TypeStyle style = style_of(ui, pen, wraps);
    Lettering lettering = type_set(ui->type, &style, text);
    SDL_Rect to = {pixels(ui, at.x) - lettering.width * (int)pen.align / ALIGN_RIGHT,
                   pixels(ui, at.y) - (wraps ? 0 : lettering.middle), lettering.width,
                   lettering.height};
    if (!*text || pen.fade >= 1) {
        return lettering;
    }
    if (ui->audit) {
        audit_text(ui->audit, &(AuditedText){text, &lettering, {to.x, to.y}, ui->excuses});
    }
    SDL_Texture *texture = type_texture(ui->type, &style, text);
    SDL_SetTextureAlphaMod(texture, share_to_byte(1 - pen.fade));
    SDL_RenderCopy(ui->renderer, texture, NULL, &to);
    return lettering;
}

int ui_text(const Ui *ui, int x, int y, Pen pen, const char *text) {
    return units(ui, print(ui, (SDL_Point){x, y}, pen, false, text).width);
}

int ui_text_width(const Ui *ui, Pen pen, const char *text) {
    return units(ui, measure(ui, pen, false, text).width);
}

int ui_paragraph(const Ui *ui, int x, int y, Pen pen, const char *text) {
    return units(ui, print(ui, (SDL_Point){x, y}, pen, true, text).lines_height);
}

int ui_paragraph_height(const Ui *ui, Pen pen, const char *text) {
    return units(ui, measure(ui, pen, true, text).lines_height);
}

int ui_paragraph_width(const Ui *ui, Pen pen, const char *text) {
    return units(ui, measure(ui, pen, true, text).width);
}
