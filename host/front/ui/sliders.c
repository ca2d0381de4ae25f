#include "front/ui/sliders.h"

#define STEP 5
#define FIGURE_WIDTH 32
#define BAR_HEIGHT 8
#define THUMB_SIDE 11
#define NAME_GAP 4

static int stepped(int value, int step) {
    int from = step > 0 ? value / STEP : (value + STEP - 1) / STEP;
    return step ? clamp_int((from + step) * STEP, 0, 100) : value;
}

int ui_slider(Ui *ui, Box box, int value, bool has_focus, bool *dragging) {
    Box figure = box_take_right(&box, FIGURE_WIDTH);
    Box bar = box_round(box_middle(box), box.w - THUMB_SIDE, BAR_HEIGHT);
    if (has_focus) {
        *dragging = ui_clicked(ui, box) || (*dragging && ui->input.left_held);
        value = stepped(value, input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT));
    }
    if (has_focus && *dragging) {
        float share = clamp_float((float)(ui->pointer.x - bar.x) / (float)bar.w, 0, 1);
        value = (int)lroundf(share * 100 / STEP) * STEP;
    }
    ui_bar(ui, bar, (float)value / 100, has_focus ? COLOUR_GOLD : COLOUR_DARK_GOLD);
    SDL_Point thumb = {bar.x + bar.w * value / 100, box_middle(bar).y};
    ui_plate(ui, box_round(thumb, THUMB_SIDE, THUMB_SIDE), paint_jewel,
             has_focus ? COLOUR_LIGHT_GOLD : COLOUR_GOLD);
    Pen pen = {.colour = has_focus ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
               .align = ALIGN_RIGHT,
               .width = figure.w};
    /* Translators: a share, in per cent. */
    ui_text(ui, figure.x + figure.w, thumb.y, pen, words(tr("%d%%"), value).text);
    return value;
}

void volume_demonstrate(const Ui *ui) {
    audio_set_volumes(ui->audio, settings_volumes(ui->settings));
    audio_play(ui->audio, "gold");
}

int volumes_draw(Ui *ui, Box box, Settings *settings, int focus, bool *dragging) {
    const char *const names[VOLUME_COUNT] = {tr("All sound"), tr("Music"), tr("Sound effects")};
    int *const volumes[VOLUME_COUNT] = {&settings->master_volume, &settings->music_volume,
                                        &settings->effects_volume};
    *dragging &= ui->input.left_held;
    Box rows[VOLUME_COUNT];
    int pointed = -1;
    Pen pen = {.size = TEXT_SMALL};
    int widest = 0;
    for (int i = 0; i < VOLUME_COUNT; i++) {
        rows[i] = (Box){box.x, box.y + i * (box.h / VOLUME_COUNT), box.w, box.h / VOLUME_COUNT};
        if (ui_hovered(ui, rows[i]) && !*dragging &&
            (ui->input.pointer_moved || ui->input.left_click)) {
            focus = pointed = i;
        }
        widest = max_int(widest, ui_text_width(ui, pen, names[i]));
    }
    pen.width = min_int(widest, box.w / 2);
    for (int i = 0; i < VOLUME_COUNT; i++) {
        if (i == focus) {
            ui_focus(ui, rows[i]);
        }
        Box row = {rows[i].x + NAME_GAP, rows[i].y, rows[i].w - 2 * NAME_GAP, rows[i].h};
        pen.colour = i == focus ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT;
        ui_text(ui, box_take_left(&row, pen.width + NAME_GAP).x, box_middle(row).y, pen, names[i]);
        int before = *volumes[i];
        *volumes[i] = ui_slider(ui, row, before, i == focus, dragging);
        if (*volumes[i] != before && volumes[i] != &settings->music_volume) {
            volume_demonstrate(ui);
        }
    }
    return pointed;
}
