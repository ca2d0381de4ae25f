#include "front/ui/top_bar.h"

#include "base/language.h"
#include "front/ui/widgets.h"

#define WAVE_WIDTH 100
#define LONG_FIGURE 88
#define CORNER_ROOM 140 /* for the buttons at either side */
#define PURSE_HEIGHT 23
#define HIDDEN 14 /* of its panel, above the screen */
#define GOLD_WIDTH 58
#define WOOD_WIDTH 46
#define STATE_WIDTH 68
#define EMBLEM_WIDTH 20
#define PIP_SIDE 7
#define PIP_PITCH 9
#define MOST_PIPS 22
#define TIMELINE_ROOM 22 /* in a replay */
#define BOSS_DROP 6
#define BOSS_WIDTH 262
#define BOSS_HEIGHT 16
#define BOSS_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define BOSS_FIGURE_WIDTH 80
#define CAST_WIDTH 150
#define CAST_HEIGHT 13

static void draw_labelled(const Ui *ui, Box box, const char *emblem, Colour colour,
                          const char *text) {
    ui_emblem(ui, emblem, box_middle(box_take_left(&box, EMBLEM_WIDTH)));
    ui_text(ui, box.x, box_middle(box).y,
            (Pen){.size = TEXT_LARGE - 1, .colour = colour, .width = box.w}, text);
}

/* A jewel for each wave, set in the panel's edge. */
static void draw_pips(const Ui *ui, SDL_Point middle, const Snapshot *snapshot) {
    int cleared = waves_cleared(snapshot);
    for (int i = 0; snapshot->wave_count <= MOST_PIPS && i < snapshot->wave_count; i++) {
        Colour colour = i < snapshot->wave ? ui_colour(ui, MEANING_HARM) : COLOUR_NIGHT;
        SDL_Point at = {middle.x + (2 * i + 1 - snapshot->wave_count) * PIP_PITCH / 2, middle.y};
        ui_plate(ui, box_round(at, PIP_SIDE + 2, PIP_SIDE + 2), paint_jewel,
                 i < cleared ? COLOUR_LIGHT_GOLD : colour);
    }
}

/* These two are measured on long figures, so that nothing moves as the real ones change. */
static int wave_width(const Ui *ui, const Snapshot *snapshot) {
    Words widest = words(tr("Wave %s"), words_for_wave(LONG_FIGURE, snapshot).text);
    return max_int(ui_text_width(ui, (Pen){.size = TEXT_LARGE - 1}, widest.text) + EMBLEM_WIDTH,
                   WAVE_WIDTH);
}

static int state_width(const Ui *ui) {
    Words wait = words(tr("comes in %d s"), LONG_FIGURE);
    Words foes = words(tr_count("%s foe left", "%s foes left", LONG_FIGURE),
                       words_for_number(LONG_FIGURE).text);
    int widest =
        max_int(ui_text_width(ui, (Pen){0}, wait.text), ui_text_width(ui, (Pen){0}, foes.text));
    return max_int(widest + 2 * FRAME_WIDTH, STATE_WIDTH);
}

static void draw_purse(Ui *ui, const Snapshot *snapshot) {
    int width =
        2 * FRAME_WIDTH + 2 + GOLD_WIDTH + WOOD_WIDTH + wave_width(ui, snapshot) + state_width(ui);
    width = min_int(width, ui->size.x - 2 * CORNER_ROOM);
    Box panel = {(ui->size.x - width) / 2, -HIDDEN, width, PURSE_HEIGHT + HIDDEN};
    Box row = ui_panel(ui, panel);
    box_take_top(&row, -row.y);
    box_take_left(&row, 2);
    bool waiting = snapshot->next_wave_in > 0;
    draw_labelled(ui, box_take_left(&row, GOLD_WIDTH), "hud-coin", COLOUR_LIGHT_GOLD,
                  words_for_number(snapshot->gold).text);
    draw_labelled(ui, box_take_left(&row, WOOD_WIDTH), "hud-wood", COLOUR_PARCHMENT,
                  words_for_number(snapshot->wood).text);
    Box corner = box_take_right(&row, state_width(ui));
    draw_labelled(
        ui, row, "hud-skull", COLOUR_PARCHMENT,
        /* Translators: "3 of 12", or "3". */
        words(tr("Wave %s"), words_for_wave(snapshot->wave + waiting, snapshot).text).text);
    Words state = waiting ? words(tr("comes in %d s"), whole_seconds(snapshot->next_wave_in))
                          : words(tr_count("%s foe left", "%s foes left", snapshot->foes_left),
                                  words_for_number(snapshot->foes_left).text);
    if (snapshot->wave_waits) {
        /* Translators: when the next wave comes. It follows "Wave 1". */
        state = words("%s", tr("when called"));
    }
    Pen pen = {.colour = waiting ? COLOUR_SKY : COLOUR_FADED,
               .align = ALIGN_RIGHT,
               .width = corner.w - FRAME_WIDTH};
    ui_text(ui, corner.x + corner.w - FRAME_WIDTH, box_middle(corner).y, pen, state.text);
    draw_pips(ui, (SDL_Point){box_middle(panel).x, PURSE_HEIGHT - 2}, snapshot);
}

static void draw_boss(Hud *hud, const Ui *ui, const View *view, int top) {
    const UnitView *boss = &view->snapshot->boss;
    Box bar = {(ui->size.x - BOSS_WIDTH) / 2, top, BOSS_WIDTH, BOSS_HEIGHT};
    int y = box_middle(bar).y;
    meter_follow(&hud->boss, boss->health / max_float(boss->max_health, 1), ui->seconds);
    ui_trailing_bar(ui, bar, hud->boss.level, hud->boss.trail, COLOUR_BLOOD);
    Pen pen = {.face = FACE_HEADING, .size = TEXT_LARGE - 1, .width = bar.w - BOSS_FIGURE_WIDTH};
    ui_text(ui, bar.x + 2 * FRAME_WIDTH, y, pen, view_definition(view, boss->definition)->name);
    pen = (Pen){
        .size = TEXT_SMALL, .align = ALIGN_RIGHT, .width = BOSS_FIGURE_WIDTH - 2 * FRAME_WIDTH};
    ui_text(ui, bar.x + bar.w - FRAME_WIDTH - 2, y, pen,
            words_for_share(boss->health, boss->max_health).text);
    ui_plate(ui, box_round((SDL_Point){bar.x + bar.w, y}, BOSS_HEIGHT - 3, BOSS_HEIGHT - 3),
             paint_jewel, COLOUR_GOLD);

    SDL_Point face = {bar.x - BOSS_FRAME / 2 + 1, y + FRAME_WIDTH};
    ui_emblem(ui, "hud-boss", face);
    ui_face(ui, view->outfits[boss->definition].icon,
            ui_socket(ui, box_round(face, BOSS_FRAME, BOSS_FRAME), COLOUR_GOLD));
    if (boss->pose == POSE_WINDUP || boss->pose == POSE_CHANNEL) {
        Box cast = {(ui->size.x - CAST_WIDTH) / 2, bar.y + bar.h - 1, CAST_WIDTH, CAST_HEIGHT};
        ui_bar(ui, cast, boss->pose_progress, 0x8a44c8);
        ui_text(ui, box_middle(cast).x, box_middle(cast).y,
                (Pen){.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = cast.w - FRAME_WIDTH},
                view_definition(view, boss->skill)->name);
    }
}

int top_bar_draw(Hud *hud, Ui *ui, const View *view) {
    draw_purse(ui, view->snapshot);
    int bottom = PURSE_HEIGHT + PIP_SIDE / 2 + (hud->read_only ? TIMELINE_ROOM : 0);
    if (!cinder_is_unit(view->snapshot->boss.unit)) {
        hud->boss = (Meter){0};
        return bottom;
    }
    draw_boss(hud, ui, view, bottom + BOSS_DROP);
    return bottom + BOSS_DROP + BOSS_HEIGHT + CAST_HEIGHT - 1;
}
