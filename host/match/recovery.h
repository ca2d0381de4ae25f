/* What follows a fault: back to the tick before it, and then a remedy or a halt. */
#ifndef MATCH_RECOVERY_H
#define MATCH_RECOVERY_H

#include "match/handover.h"

typedef enum Phase {
    PHASE_NONE,
    PHASE_RESTART,  /* a worker is loading an earlier checkpoint */
    PHASE_APPROACH, /* it is playing on from there to the goal */
    PHASE_REMEDY    /* a worker is loading the goal, with a remedy */
} Phase;

typedef struct Recovery {
    Phase phase;
    Handover *handover;
    Fault fault;
    bool is_doubtful; /* it may have been nobody's doing */

    uint32_t checkpoint; /* the one being restarted from */
    int32_t tries_left;
    int32_t shown, goal;   /* the ticks of the last report, and before the fault */
    uint32_t last_owed_id; /* of the commands that the failed worker had obeyed */
    bool is_creeping;      /* a tick at a time, since the fault came sooner than was thought */

    uint32_t next_remedy;
    Error remedy;         /* the one being tried, as a sentence */
    int32_t excused_till; /* a doubtful fault before this tick is the same one again */
} Recovery;

bool recovery_is_under_way(const Match *match);

/* For when the match's worker has failed. */
void recovery_note_failure(Match *match);
/* Takes the next step of one that is under way. Returns false if the deadline came first. */
bool recovery_go_on(Match *match, double deadline);

/* For a fault that left nothing to go back to. */
void recovery_halt_at_start(Match *match, const Fault *fault);
/* So that every command gets its reply. */
void recovery_refuse_commands_if_halted(Match *match);

#endif
