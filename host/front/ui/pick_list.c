#include "front/ui/pick_list.h"

static void choose(PickList *list, const Ui *ui, int wanted) {
    wanted = clamp_int(wanted, 0, max_int(list->count - 1, 0));
    if (wanted != list->chosen) {
        audio_play(ui->audio, "hover");
        list->chosen = wanted;
        list->has_moved = true;
    }
}

static void heed_keys(PickList *list, const Ui *ui, Box window) {
    int page = list->leaves_pages ? 0 : max_int(window.h / list->row_height - 1, 1);
    if (!list->is_aside) {
        choose(list, ui,
               list->chosen + input_step(&ui->input, ACTION_UP, ACTION_DOWN) +
                   input_step(&ui->input, ACTION_PAGE_UP, ACTION_PAGE_DOWN) * page +
                   input_step(&ui->input, ACTION_HOME, ACTION_END) * list->count);
    }
    if (list->has_moved) {
        scroll_reveal(&list->scroll, list->chosen * list->row_height, list->row_height, window.h);
        list->has_moved = false;
    }
}

int pick_list_draw(PickList *list, Ui *ui, Box window, RowPainter paint, void *context) {
    heed_keys(list, ui, window);
    list->scroll.content_height = list->count * list->row_height;
    Box room = ui_scroll_begin(ui, &list->scroll, window);
    int clicked = -1;
    for (int i = list->scroll.offset / list->row_height; i < list->count; i++) {
        Box row = {room.x, room.y + i * list->row_height, room.w, list->row_height};
        Box seen;
        if (!SDL_IntersectRect(&row, &window, &seen)) {
            break;
        }
        if (i == list->chosen || ui_hovered(ui, seen)) {
            ui_fill(ui, row, i == list->chosen ? COLOUR_EMBER : COLOUR_DARK_IRON);
        }
        paint(context, ui, i, row);
        if (i == list->chosen && !list->is_aside) {
            ui_focus(ui, box_inset(row, FOCUS_REACH - 1));
        }
        clicked = ui_clicked(ui, seen) ? i : clicked;
    }
    ui_unclip(ui);
    if (clicked >= 0) {
        choose(list, ui, clicked);
    }
    return clicked;
}
