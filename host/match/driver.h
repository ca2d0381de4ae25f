/* Requests to a match's worker. Deadlines are in clock_seconds, and may be INFINITY. */
#ifndef MATCH_DRIVER_H
#define MATCH_DRIVER_H

#include "match/supervisor.h"

#define FRAME_PATIENCE 0.004 /* seconds that a frame waits for the worker */
#define BATCH_TICKS MAX_TIMED_TICKS

bool driver_script_is_due(const Match *match);

/* For an idle worker. Completes the request with the watch, the scripted commands that are due and
 * the first `queued` others, and sends it. It asks for fewer ticks where commands come first. */
void driver_ask(Match *match, Advance advance, uint32_t queued, bool silent);

/* The same, and also brings `present` up to date. Queued commands stay queued. */
bool driver_capture(Match *match, double deadline);

/* For whatever waits as long as it takes: settles, and drops a swap that frames had begun. */
void driver_take_over(Match *match);
/* Sends all that is queued, and brings the snapshot up to date. */
void driver_refresh(Match *match);

#endif
