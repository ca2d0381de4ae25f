#include "front/ui/widgets.h"

#define STUD_SIDE 3
#define KEY_CAP_HEIGHT 11
#define RIBBON_PADDING 6
#define RIBBON_OPACITY 0.62f
#define SCROLL_BAR_WIDTH 6
#define SCROLL_LINE 24
#define SHORTEST_THUMB 12

/* One ring of a frame, lit from the top left. */
static Box bevel(const Ui *ui, Box box, Colour light, Colour dark) {
    ui_fill(ui, (Box){box.x, box.y, box.w, 1}, light);
    ui_fill(ui, (Box){box.x, box.y, 1, box.h}, light);
    ui_fill(ui, (Box){box.x, box.y + box.h - 1, box.w, 1}, dark);
    ui_fill(ui, (Box){box.x + box.w - 1, box.y, 1, box.h}, dark);
    return box_inset(box, 1);
}

static void stud(const Ui *ui, int x, int y) {
    Box box = {x, y, STUD_SIDE, STUD_SIDE};
    ui_fill(ui, box_inset(box, -1), COLOUR_BLACK);
    ui_fill(ui, bevel(ui, box, COLOUR_LIGHT_GOLD, COLOUR_DARK_GOLD), COLOUR_GOLD);
}

Box ui_panel(Ui *ui, Box box) {
    static const Colour rings[FRAME_WIDTH][2] = {{COLOUR_BLACK, COLOUR_BLACK},
                                                 {COLOUR_LIGHT_IRON, COLOUR_DARK_IRON},
                                                 {COLOUR_IRON, COLOUR_IRON},
                                                 {COLOUR_DARK_GOLD, COLOUR_GOLD},
                                                 {COLOUR_BLACK, COLOUR_BLACK}};
    ui_hovered(ui, box);
    Box inside = box;
    for (int i = 0; i < FRAME_WIDTH; i++) {
        inside = bevel(ui, inside, rings[i][0], rings[i][1]);
    }
    ui_fill(ui, inside, COLOUR_NIGHT);
    for (int corner = 0; corner < 4; corner++) {
        stud(ui, corner % 2 ? box.x + box.w - STUD_SIDE - 1 : box.x + 1,
             corner / 2 ? box.y + box.h - STUD_SIDE - 1 : box.y + 1);
    }
    return inside;
}

Box ui_socket(const Ui *ui, Box box, Colour rim) {
    box = bevel(ui, box, COLOUR_BLACK, COLOUR_BLACK);
    box = bevel(ui, box, rim, colour_shade(rim, 0.7f));
    ui_fill(ui, box, COLOUR_NIGHT);
    return box;
}

void ui_bar(const Ui *ui, Box box, float share, Colour colour) {
    box = ui_socket(ui, box, COLOUR_IRON);
    ui_fill(ui, box, colour_mix(COLOUR_BLACK, colour, 0.2f));
    box.w = (int)ceilf((float)box.w * clamp_float(share, 0, 1));
    ui_fill(ui, box, colour);
    ui_fill(ui, (Box){box.x, box.y + box.h - box.h / 3, box.w, box.h / 3},
            colour_shade(colour, 0.7f));
    ui_fill(ui, (Box){box.x, box.y, box.w, 1}, colour_mix(colour, COLOUR_WHITE, 0.45f));
}

void ui_key_cap(const Ui *ui, int x, int y, const char *name) {
    Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE};
    int half = max_int(ui_text_width(ui, pen, name) / 2 + SOCKET_WIDTH, KEY_CAP_HEIGHT / 2 + 1);
    ui_socket(ui, (Box){x - half, y - KEY_CAP_HEIGHT / 2 - 1, 2 * half, KEY_CAP_HEIGHT + 1},
              COLOUR_DARK_GOLD);
    ui_text(ui, x, y, pen, name);
}

void ui_ribbon(const Ui *ui, int x, int y, Pen pen, const char *text) {
    pen.align = ALIGN_CENTRE;
    pen.width = ui->size.x - 2 * RIBBON_PADDING;
    int half = ui_text_width(ui, pen, text) / 2 + RIBBON_PADDING;
    int height = (pen.size ? pen.size : TEXT_NORMAL) + RIBBON_PADDING - 1;
    x = clamp_int(x, half, ui->size.x - half);
    ui_shade(ui, (Box){x - half, y - height / 2, 2 * half, height},
             RIBBON_OPACITY * (1 - pen.fade));
    ui_text(ui, x, y, pen, text);
}

static void draw_button(const Ui *ui, Box box, const char *label, bool lit) {
    Colour face = lit ? COLOUR_EMBER : COLOUR_DARK_IRON;
    Box inside = ui_socket(ui, box, lit ? COLOUR_LIGHT_GOLD : COLOUR_DARK_GOLD);
    inside = bevel(ui, inside, colour_shade(face, 1.6f), colour_shade(face, 0.5f));
    ui_fill(ui, inside, face);
    ui_fill(ui, (Box){inside.x, inside.y + inside.h / 2, inside.w, inside.h - inside.h / 2},
            colour_shade(face, 0.8f));
    bool tall = box.h >= BUTTON_HEIGHT;
    Pen pen = {.face = tall ? FACE_HEADING : FACE_BODY,
               .size = tall ? TEXT_LARGE : TEXT_SMALL,
               .colour = lit ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
               .align = ALIGN_CENTRE,
               .width = inside.w};
    ui_text(ui, box_middle(box).x, box_middle(box).y, pen, label);
}

bool ui_button(Ui *ui, Box box, const char *label, bool lit) {
    draw_button(ui, box, label, ui_hovered(ui, box) || lit);
    return ui_clicked(ui, box);
}

int ui_step(const Ui *ui, SDL_Keycode back, SDL_Keycode on) {
    return (ui->input.key == on) - (ui->input.key == back);
}

int ui_menu(Ui *ui, Box first, const char *const *labels, int count, int *focus) {
    *focus = (*focus + ui_step(ui, SDLK_UP, SDLK_DOWN) + count) % count;
    int chosen = input_pressed(&ui->input, SDLK_RETURN) ? *focus : -1;
    for (int i = 0; i < count; i++) {
        Box box = first;
        box.y += i * (first.h + BUTTON_GAP);
        if (ui_hovered(ui, box) && ui->input.pointer_moved) {
            *focus = i;
        }
        draw_button(ui, box, labels[i], *focus == i);
        chosen = ui_clicked(ui, box) ? i : chosen;
    }
    return chosen;
}

Box ui_scroll_begin(Ui *ui, Scroll *scroll, Box box) {
    int hidden = max_int(scroll->content_height - box.h, 0);
    Box track = {box.x + box.w - SCROLL_BAR_WIDTH, box.y, SCROLL_BAR_WIDTH, box.h};
    int thumb = max_int(box.h * box.h / (box.h + hidden), SHORTEST_THUMB);
    int travel = max_int(box.h - thumb, 1);
    if (ui_hovered(ui, box)) {
        scroll->offset -= ui->input.wheel * SCROLL_LINE;
    }
    scroll->dragging = ui_clicked(ui, track) || (scroll->dragging && ui->input.left_held);
    if (scroll->dragging) {
        scroll->offset = (ui->pointer.y - box.y - thumb / 2) * hidden / travel;
    }
    scroll->offset = clamp_int(scroll->offset, 0, hidden);
    if (hidden > 0) {
        ui_fill(ui, track, COLOUR_BLACK);
        Box grip = {track.x + 1, box.y + travel * scroll->offset / hidden, track.w - 2, thumb};
        ui_fill(ui, bevel(ui, grip, COLOUR_LIGHT_GOLD, COLOUR_DARK_GOLD), COLOUR_GOLD);
    }
    ui_clip(ui, box);
    return (Box){box.x, box.y - scroll->offset, box.w - (hidden > 0 ? SCROLL_BAR_WIDTH + 1 : 0),
                 scroll->content_height};
}

void ui_scroll_by_keys(const Ui *ui, Scroll *scroll, int page, bool arrows) {
    scroll->offset += ui_step(ui, SDLK_PAGEUP, SDLK_PAGEDOWN) * (page - SCROLL_LINE);
    scroll->offset += ui_step(ui, SDLK_HOME, SDLK_END) * scroll->content_height;
    scroll->offset += arrows ? ui_step(ui, SDLK_UP, SDLK_DOWN) * SCROLL_LINE : 0;
}
