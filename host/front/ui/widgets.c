#include "front/ui/widgets.h"

#include <string.h>

#include "front/ui/wording.h"

#define RIBBON_PADDING 16
#define RIBBON_OPACITY 190
#define BAND_STEP 8 /* a band's width is rounded to this, so that few need to be kept */
#define SCROLL_BAR_WIDTH 7
#define SCROLL_LINE 24
#define FARTHEST_SCROLL (1 << 24)
#define SHORTEST_THUMB 12
#define BAR_TICKS 10
#define TICKED_FROM 90 /* a bar as long as this is marked in tenths */
#define ARROW_SIDE 12
#define FOCUS_SWAY_RATE 5.0f

Box ui_styled_panel(Ui *ui, Box box, PanelStyle style) {
    ui_hovered(ui, box);
    ui_plate(ui, box, paint_panel, style);
    if (style != PANEL_HOLLOW) {
        ui_surface(ui, box, FRAME_WIDTH - 1);
    }
    return box_inset(box, FRAME_WIDTH);
}

Box ui_panel(Ui *ui, Box box) {
    return ui_styled_panel(ui, box, PANEL_PLAIN);
}

Box ui_socket(const Ui *ui, Box box, Colour rim) {
    ui_plate(ui, box, paint_socket, rim);
    return box_inset(box, SOCKET_WIDTH);
}

static Box share_of(Box box, float share) {
    box.w = (int)ceilf((float)box.w * clamp_float(share, 0, 1));
    return box;
}

void ui_trailing_bar(const Ui *ui, Box box, float share, float trail, Colour colour) {
    box = ui_socket(ui, box, COLOUR_DARK_GOLD);
    ui_fill(ui, box, colour_mix(COLOUR_BLACK, colour, 0.18f));
    /* Dark enough for a name or a figure to be read over it. */
    ui_fill(ui, share_of(box, trail), colour_shade(COLOUR_AMBER, 0.7f));
    Box full = share_of(box, share);
    ui_fill(ui, full, colour);
    ui_fill(ui, box_take_top(&full, 1), colour_mix(colour, COLOUR_WHITE, 0.5f));
    ui_fill(ui, box_take_bottom(&full, box.h / 5), colour_shade(colour, 0.55f));
    ui_fill(ui, box_take_bottom(&full, box.h / 3), colour_shade(colour, 0.78f));
    for (int i = 1; box.w >= TICKED_FROM && i < BAR_TICKS; i++) {
        ui_shade(ui, (Box){box.x + box.w * i / BAR_TICKS, box.y, 1, box.h}, 0.3f);
    }
}

void ui_bar(const Ui *ui, Box box, float share, Colour colour) {
    ui_trailing_bar(ui, box, share, 0, colour);
}

void ui_ribbon(const Ui *ui, int x, int y, Pen pen, const char *text) {
    pen.align = ALIGN_CENTRE;
    pen.width = pen.width ? pen.width : ui->size.x - 2 * RIBBON_PADDING;
    int half = (ui_text_width(ui, pen, text) + 1) / 2;
    int width = (2 * (half + RIBBON_PADDING) / BAND_STEP + 1) * BAND_STEP;
    SDL_Point middle = {clamp_int(x, half, ui->size.x - half), y};
    Box band = box_round(middle, width, (pen.size ? pen.size : TEXT_NORMAL) + FRAME_WIDTH);
    ui_plate_faded(ui, band, paint_band, RIBBON_OPACITY, pen.fade);
    ui_text(ui, middle.x, y, pen, text);
}

void ui_countdown(const Ui *ui, Box box, float share) {
    ui_plate(ui, box, paint_dial, (uint32_t)ceilf(clamp_float(share, 0, 1) * DIAL_STEPS));
}

void ui_rule(const Ui *ui, SDL_Point middle, int width) {
    ui_plate(ui, box_round(middle, width | 1, RULE_HEIGHT), paint_rule, COLOUR_GOLD);
}

void ui_figure(const Ui *ui, Box box, int size, Colour colour, const char *value,
               const char *name) {
    Pen pen = {.size = size, .colour = colour, .align = ALIGN_CENTRE, .width = box.w};
    ui_text(ui, box_middle(box).x, box.y + size / 2 + 1, pen, value);
    pen.size = TEXT_SMALL;
    pen.colour = COLOUR_FADED;
    ui_text(ui, box_middle(box).x, box.y + size + TEXT_SMALL - 1, pen, name);
}

bool ui_prose(const Ui *ui, Box box, Pen pen, const char *text) {
    pen.size = pen.size ? pen.size : TEXT_NORMAL;
    pen.width = box.w;
    while (pen.size > TEXT_LEAST && ui_paragraph_height(ui, pen, text) > box.h) {
        pen.size--;
    }
    /* What still does not fit loses its end. */
    Words kept = words("%s", text);
    for (size_t length = strlen(text);
         length > 0 && ui_paragraph_height(ui, pen, kept.text) > box.h;) {
        length = length * 7 / 8;
        text_copy(kept.text, SDL_min(length + 1, sizeof kept.text), text);
        kept = words("%s\xe2\x80\xa6", kept.text);
    }
    ui_paragraph(ui, box.x + box.w * (int)pen.align / ALIGN_RIGHT, box.y, pen, kept.text);
    bool is_cut = !text_equal(kept.text, text);
    if (is_cut && ui->audit) {
        audit_report(ui->audit, FLAW_CUT_SHORT, text, ui->excuses);
    }
    return is_cut;
}

static Pen button_pen(int height) {
    bool tall = height >= POINTED_FROM;
    return (Pen){.face = tall ? FACE_HEADING : FACE_BODY,
                 .size = tall ? TEXT_LARGE : TEXT_SMALL,
                 .align = ALIGN_CENTRE};
}

static int button_ends(int height) {
    return height >= POINTED_FROM ? height + BUTTON_GAP : 2 * (SOCKET_WIDTH + 1);
}

int ui_button_width(const Ui *ui, int height, int least, const char *label) {
    int needed = ui_text_width(ui, button_pen(height), label) + button_ends(height) + BUTTON_GAP;
    return max_int(needed, least);
}

int ui_menu_width(const Ui *ui, int least, const char *const *labels, int count) {
    for (int i = 0; i < count; i++) {
        least = ui_button_width(ui, BUTTON_HEIGHT, least, labels[i]);
    }
    return least;
}

static int cap_room(const Ui *ui, Action action) {
    int width = action == ACTION_NONE ? 0 : ui_action_cap_width(ui, action);
    return width > 0 ? width + SOCKET_WIDTH : 0;
}

int ui_action_button_width(const Ui *ui, int height, int least, const char *label, Action action) {
    return max_int(ui_button_width(ui, height, 0, label) + cap_room(ui, action), least);
}

static void draw_button(const Ui *ui, Box box, const char *label, Action action, bool lit) {
    box.y += ui->input.left_held && SDL_PointInRect(&ui->pointer, &box);
    ui_plate(ui, box, paint_button, lit);
    ui_surface(ui, box, 1);
    Pen pen = button_pen(box.h);
    pen.colour = lit ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT;
    box_take_left(&box, button_ends(box.h) / 2);
    box_take_right(&box, button_ends(box.h) / 2);
    Box cap = box_take_left(&box, cap_room(ui, action));
    if (cap.w > 0) {
        ui_action_cap(ui, cap.x + (cap.w - SOCKET_WIDTH) / 2, box_middle(cap).y, action);
    }
    pen.width = max_int(box.w, 1);
    ui_text(ui, box_middle(box).x, box_middle(box).y, pen, label);
}

void ui_focus(const Ui *ui, Box box) {
    ui_plate(ui, box_inset(box, -FOCUS_REACH), paint_corners, COLOUR_WHITE);
}

static void draw_jewels(const Ui *ui, Box box) {
    int gap = FRAME_WIDTH + to_nearest_pixel(sinf(ui->seconds * FOCUS_SWAY_RATE));
    for (int side = 0; side < 2; side++) {
        SDL_Point at = {side ? box.x + box.w + gap - 1 : box.x - gap, box_middle(box).y};
        ui_plate(ui, box_round(at, RULE_HEIGHT, RULE_HEIGHT), paint_jewel, COLOUR_LIGHT_GOLD);
    }
}

static bool offer_button(Ui *ui, Box box, const char *label, Action action, bool lit) {
    draw_button(ui, box, label, action, ui_hovered(ui, box) || lit);
    if (ui_hovered(ui, box)) {
        audio_hover(ui->audio, box);
    }
    if (ui_clicked(ui, box)) {
        audio_play(ui->audio, "click");
    }
    return ui_clicked(ui, box);
}

bool ui_button(Ui *ui, Box box, const char *label, bool lit) {
    return offer_button(ui, box, label, ACTION_NONE, lit);
}

bool ui_action_button(Ui *ui, Box box, const char *label, Action action) {
    bool pressed = input_did(&ui->input, action);
    if (pressed) {
        audio_play(ui->audio, action == ACTION_BACK ? "back" : "click");
    }
    return offer_button(ui, box, label, action, action == ACTION_ACCEPT) || pressed;
}

bool ui_arrow_button(Ui *ui, Box box, int way) {
    bool clicked = ui_button(ui, box, "", false);
    ui_plate(ui, box_round(box_middle(box), ARROW_SIDE, ARROW_SIDE), paint_arrow,
             arrow_variant(way, COLOUR_LIGHT_GOLD));
    return clicked;
}

int ui_choose(Ui *ui, const Box *boxes, int count, int step, int *focus) {
    int before = *focus;
    int leap = input_step(&ui->input, ACTION_HOME, ACTION_END) * count;
    *focus = clamp_int((*focus + step + count) % count + leap, 0, count - 1);
    int chosen = input_did(&ui->input, ACTION_ACCEPT) ? *focus : -1;
    for (int i = 0; i < count; i++) {
        if (ui_hovered(ui, boxes[i]) && (ui->input.pointer_moved || ui->input.left_click)) {
            *focus = i;
        }
        chosen = ui_clicked(ui, boxes[i]) ? i : chosen;
    }
    if (chosen >= 0 || *focus != before) {
        audio_play(ui->audio, chosen >= 0 ? "click" : "hover");
    }
    return chosen;
}

int ui_buttons(Ui *ui, const Box *boxes, const char *const *labels, int count, int step,
               int *focus) {
    int chosen = ui_choose(ui, boxes, count, step, focus);
    for (int i = 0; i < count; i++) {
        draw_button(ui, boxes[i], labels[i], ACTION_NONE, *focus == i);
    }
    draw_jewels(ui, boxes[*focus]);
    return chosen;
}

int ui_menu(Ui *ui, Box first, const char *const *labels, int count, int *focus) {
    Box boxes[MAX_MENU_ENTRIES] = {{0}};
    for (int i = 0; i < count; i++) {
        boxes[i] = first;
        boxes[i].y += i * (first.h + BUTTON_GAP);
    }
    return ui_buttons(ui, boxes, labels, count, input_step(&ui->input, ACTION_UP, ACTION_DOWN),
                      focus);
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
        Box grip = {track.x, box.y + travel * scroll->offset / hidden, track.w, thumb};
        ui_fill(ui, ui_socket(ui, grip, COLOUR_LIGHT_GOLD), COLOUR_GOLD);
    }
    ui_clip_scrolling(ui, box);
    return (Box){box.x, box.y - scroll->offset, box.w - (hidden > 0 ? SCROLL_BAR_WIDTH + 1 : 0),
                 scroll->content_height};
}

void scroll_reveal(Scroll *scroll, int top, int height, int window_height) {
    scroll->offset = min_int(max_int(scroll->offset, top + height - window_height), top);
}

void ui_scroll_by_keys(const Ui *ui, Scroll *scroll, int page, bool arrows) {
    scroll->offset +=
        input_step(&ui->input, ACTION_PAGE_UP, ACTION_PAGE_DOWN) * (page - SCROLL_LINE);
    scroll->offset += input_step(&ui->input, ACTION_HOME, ACTION_END) * FARTHEST_SCROLL;
    scroll->offset += arrows ? input_step(&ui->input, ACTION_UP, ACTION_DOWN) * SCROLL_LINE : 0;
}
