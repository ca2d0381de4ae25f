#include "front/ui/hints.h"

#include "front/ui/widgets.h"

#define CAP_GAP 3
#define HINT_GAP 10
#define BAND_PADDING 16
#define BAND_OPACITY 200

static int cap_width(const Ui *ui, Action action) {
    return action ? ui_action_cap_width(ui, action) : 0;
}

static void draw_cap(const Ui *ui, Box *row, Action action) {
    if (action) {
        SDL_Point at = box_middle(box_take_left(row, cap_width(ui, action)));
        ui_action_cap(ui, at.x, at.y, action);
    }
}

static int hint_width(const Ui *ui, const Hint *hint) {
    if (!hint->label) {
        return 0;
    }
    return cap_width(ui, hint->action) + cap_width(ui, hint->opposite) + CAP_GAP +
           ui_text_width(ui, (Pen){.size = TEXT_SMALL}, hint->label) + HINT_GAP;
}

static int row_width(const Ui *ui, const Hint *hints, int count) {
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += hint_width(ui, &hints[i]);
    }
    return max_int(width - HINT_GAP, 0);
}

static Action draw_row(Ui *ui, SDL_Point middle, const Hint *hints, int count) {
    Box row = box_round(middle, row_width(ui, hints, count), HINT_HEIGHT);
    Action clicked = ACTION_NONE;
    if (row.w > 0) {
        ui_plate(ui, box_round(middle, row.w + 2 * BAND_PADDING, row.h), paint_band, BAND_OPACITY);
    }
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        if (!hint->label) {
            continue;
        }
        Box room = box_take_left(&row, hint_width(ui, hint));
        bool is_pointed = hint->action && !hint->opposite && ui_hovered(ui, room);
        clicked = is_pointed && ui->input.left_click ? hint->action : clicked;
        draw_cap(ui, &room, hint->action);
        draw_cap(ui, &room, hint->opposite);
        ui_text(ui, room.x + CAP_GAP, middle.y,
                (Pen){.size = TEXT_SMALL, .colour = is_pointed ? COLOUR_LIGHT_GOLD : 0},
                hint->label);
    }
    return clicked;
}

static int wider_row(const Ui *ui, const Hint *hints, int split) {
    return max_int(row_width(ui, hints, split), row_width(ui, hints + split, MAX_HINTS - split));
}

Action hints_draw(Ui *ui, Box box, const Hint hints[MAX_HINTS]) {
    SDL_Point middle = box_middle(box);
    if (row_width(ui, hints, MAX_HINTS) <= box.w) {
        return draw_row(ui, middle, hints, MAX_HINTS);
    }
    int split = 1;
    for (int other = 2; other < MAX_HINTS; other++) {
        split = wider_row(ui, hints, other) < wider_row(ui, hints, split) ? other : split;
    }
    middle.y -= HINT_HEIGHT / 2;
    Action above = draw_row(ui, middle, hints, split);
    middle.y += HINT_HEIGHT;
    Action below = draw_row(ui, middle, hints + split, MAX_HINTS - split);
    return above ? above : below;
}
