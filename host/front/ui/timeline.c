#include "front/ui/timeline.h"

#include "front/ui/widgets.h"
#include "front/ui/wording.h"

#define LEFT (PORTRAIT_SIDE + 2 * FRAME_WIDTH + 4) /* clear of the portrait */
#define RIGHT_MARGIN 2
#define TOP 26
#define HEIGHT 16
#define JUMP_WIDTH 38
#define CLOCK_WIDTH 66
#define TRACK_INSET 3
#define HANDLE_WIDTH 5
#define HINT_DROP 8

static int32_t span_of(const ReplaySummary *replay) {
    return max_int(replay->last_tick - replay->first_tick, 1);
}

static int x_of(const ReplaySummary *replay, Box track, int32_t tick) {
    int64_t along = (int64_t)(tick - replay->first_tick) * (track.w - 1) / span_of(replay);
    return track.x + clamp_int((int)along, 0, track.w - 1);
}

static int32_t tick_at(const ReplaySummary *replay, Box track, int x) {
    int64_t along = clamp_int(x - track.x, 0, track.w - 1);
    return replay->first_tick + (int32_t)(along * span_of(replay) / max_int(track.w - 1, 1));
}

static void draw_track(const Ui *ui, const ReplaySummary *replay, Box track, int32_t tick) {
    int now = x_of(replay, track, tick);
    ui_fill(ui, track, COLOUR_DARK_IRON);
    ui_fill(ui, (Box){track.x, track.y, now - track.x, track.h}, COLOUR_DARK_GOLD);
    for (uint32_t i = 0; i < replay->checkpoint_ticks.count; i++) {
        int x = x_of(replay, track, replay->checkpoint_ticks.items[i]);
        ui_fill(ui, (Box){x, track.y, 1, track.h}, COLOUR_SKY);
    }
    Box handle = {now - HANDLE_WIDTH / 2, TOP + 1, HANDLE_WIDTH, HEIGHT - 2};
    ui_fill(ui, handle, COLOUR_BLACK);
    ui_fill(ui, box_inset(handle, 1), COLOUR_LIGHT_GOLD);
}

TimelineRequest timeline_draw(Timeline *timeline, Ui *ui, const ReplaySummary *replay,
                              int32_t tick) {
    TimelineRequest request = {0};
    Box back = {LEFT, TOP, JUMP_WIDTH, HEIGHT};
    Box on = {back.x + back.w, TOP, JUMP_WIDTH, HEIGHT};
    request.jump -= ui_button(
        ui, back, words("\xe2\x88\x92%s", words_for_seconds(JUMP_SECONDS).text).text, false);
    request.jump +=
        ui_button(ui, on, words("+%s", words_for_seconds(JUMP_SECONDS).text).text, false);

    Box clock = {ui->size.x - RIGHT_MARGIN - CLOCK_WIDTH, TOP, CLOCK_WIDTH, HEIGHT};
    ui_socket(ui, clock, COLOUR_DARK_GOLD);
    ui_text(
        ui, box_middle(clock).x, box_middle(clock).y,
        (Pen){.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = clock.w},
        words("%s / %s", words_for_clock(tick).text, words_for_clock(replay->last_tick).text).text);

    Box strip = {on.x + on.w, TOP, clock.x - on.x - on.w, HEIGHT};
    Box track = box_inset(ui_socket(ui, strip, COLOUR_DARK_GOLD), TRACK_INSET);
    draw_track(ui, replay, track, tick);

    bool clicked = ui_clicked(ui, strip);
    request.seeks = clicked || (timeline->dragging && ui->input.pointer_moved);
    request.tick = tick_at(replay, track, ui->pointer.x);
    timeline->dragging = clicked || (timeline->dragging && ui->input.left_held);
    if (timeline->dragging || ui_hovered(ui, strip)) {
        ui_ribbon(ui, x_of(replay, track, request.tick), TOP + HEIGHT + HINT_DROP,
                  (Pen){.size = TEXT_SMALL}, words_for_clock(request.tick).text);
    }
    return request;
}
