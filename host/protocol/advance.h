/* The one request of a running match, "obey these commands and run so many ticks", and its answer.
 */
#ifndef PROTOCOL_ADVANCE_H
#define PROTOCOL_ADVANCE_H

#include "base/cue.h"
#include "protocol/drill.h"
#include "protocol/snapshot.h"

#define MAX_COMMANDS 64 /* in one request */
#define MAX_REPLIES 1024
#define MAX_TIMED_TICKS 1024

/* A mark is the state's hash as a tick ends, for each tick that is a multiple of this. */
#define MARK_PERIOD CINDER_TICKS_PER_SECOND
#define MAX_MARKS 32

/* What the player is looking at. It changes nothing in the match. */
typedef struct Watch {
    uint8_t on; /* off: only the HUD's values, and no plugin is asked anything for them */
    CinderVec top_left, bottom_right;
    uint8_t aiming;
    CinderSlot slot;
    CinderAim aim;
    CinderUnit inspected; /* whose fields the snapshot lists */
    uint8_t wants_book;   /* the snapshot is to have its BookView */
    CinderUnit selected;  /* the building that the snapshot tells more of */
} Watch;

typedef struct Advance {
    int32_t ticks; /* at most; 0 only answers the commands */
    uint8_t wants_hash;
    uint8_t wants_times;
    uint8_t wants_marks;
    uint8_t wants_checkpoint; /* after the ticks, in the Exchange */
    Watch watch;
    Drill drill; /* for a match that is on trial, before the commands */
    uint32_t command_count;
    Command commands[MAX_COMMANDS]; /* all obeyed before the first tick */
} Advance;

/* Fewer ticks than were asked for are run when the match ends or one of these arrays is filling. */
typedef struct Report {
    uint64_t hash; /* of the match's state, if it was wanted */
    uint32_t reply_count, cue_count, time_count, mark_count;
    Reply replies[MAX_REPLIES]; /* to the request's commands, then to the bot's */
    Cue cues[MAX_CUES];
    uint32_t tick_nanoseconds[MAX_TIMED_TICKS]; /* of CPU, if they were wanted */
    uint64_t marks[MAX_MARKS];                  /* likewise */
    Snapshot snapshot;
} Report;

#endif
