/* A replay's strip of time, to click and drag. */
#ifndef FRONT_UI_TIMELINE_H
#define FRONT_UI_TIMELINE_H

#include "front/ui/ui.h"
#include "match/replay.h"

#define JUMP_SECONDS 10

typedef struct Timeline {
    bool dragging;
} Timeline;

typedef struct TimelineRequest {
    bool seeks;
    int32_t tick;
    int jump; /* -1 or 1 for a button that was clicked */
} TimelineRequest;

TimelineRequest timeline_draw(Timeline *timeline, Ui *ui, const ReplaySummary *replay,
                              int32_t tick);

#endif
