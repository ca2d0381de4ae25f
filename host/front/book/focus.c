#include "front/book/focus.h"

#include <limits.h>

#include "front/ui/widgets.h"

#define ASIDE_WEIGHT 6 /* a spot in line with the key is taken before a nearer one that is not */

static int gap_between(int start, int length, int other_start, int other_length) {
    return max_int(max_int(other_start - start - length, start - other_start - other_length) + 1,
                   0);
}

static const Box *nearest_spot(const Focus *focus) {
    const Box *nearest = focus->spots;
    int least = INT_MAX;
    for (const Box *spot = focus->spots; spot < focus->spots + focus->count; spot++) {
        int distance = gap_between(focus->at.x, 1, spot->x, spot->w) +
                       gap_between(focus->at.y, 1, spot->y, spot->h);
        if (distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}

static const Box *spot_towards(const Focus *focus, const Box *from, SDL_Point way) {
    const Box *best = from;
    int least = INT_MAX;
    for (const Box *spot = focus->spots; spot < focus->spots + focus->count; spot++) {
        SDL_Point gap = {gap_between(from->x, from->w, spot->x, spot->w),
                         gap_between(from->y, from->h, spot->y, spot->h)};
        SDL_Point offset = {box_middle(*spot).x - box_middle(*from).x,
                            box_middle(*spot).y - box_middle(*from).y};
        int along = way.x ? gap.x : gap.y;
        int aside = way.x ? gap.y : gap.x;
        int cost = along + ASIDE_WEIGHT * aside + abs(way.x ? offset.y : offset.x) / ASIDE_WEIGHT;
        if (along > 0 && offset.x * way.x + offset.y * way.y > 0 && cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

void focus_begin(Focus *focus, const Ui *ui) {
    if (focus->count == 0) {
        return;
    }
    const Box *before = nearest_spot(focus);
    SDL_Point way = {input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT),
                     input_step(&ui->input, ACTION_UP, ACTION_DOWN)};
    const Box *now = way.x || way.y ? spot_towards(focus, before, way) : before;
    bool points = ui->input.pointer_moved || ui->input.left_click || ui->input.right_click;
    for (int i = 0; points && i < focus->count; i++) {
        now = SDL_PointInRect(&ui->pointer, &focus->spots[i]) ? &focus->spots[i] : now;
    }
    if (now != before) {
        audio_play(ui->audio, "hover");
    }
    focus->at = box_middle(*now);
    focus->count = 0;
}

void focus_start_at(Focus *focus, SDL_Point at) {
    if (focus->at.x == 0 && focus->at.y == 0) {
        focus->at = at;
    }
}

Attention focus_spot(Focus *focus, Ui *ui, Box box) {
    focus_start_at(focus, box_middle(box));
    if (focus->count < MAX_SPOTS) {
        focus->spots[focus->count++] = box;
    }
    bool focused = SDL_PointInRect(&focus->at, &box);
    bool chosen = ui_clicked(ui, box) || (focused && input_did(&ui->input, ACTION_ACCEPT));
    if (chosen) {
        audio_play(ui->audio, "click");
    }
    return (Attention){focused, chosen};
}

void focus_draw(const Focus *focus, const Ui *ui) {
    if (focus->count > 0) {
        ui_focus(ui, *nearest_spot(focus));
    }
}
