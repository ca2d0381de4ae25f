/* The one mechanism: a second worker starts from a checkpoint, and the match switches to it only if
 * that works. The match must not have moved meanwhile. Frames can go on, since no step blocks. */
#ifndef MATCH_HANDOVER_H
#define MATCH_HANDOVER_H

#include "match/match.h"
#include "match/worker.h"

#define CHANGE_SIZE sizeof(((Checkpoint *)0)->change)

/* How the second worker is to differ from the first. The pointers are NULL for no difference. */
typedef struct Change {
    Roster *roster;
    Battlefield *battlefield;
    bool is_debugged;       /* it runs in the match's debugger */
    bool needs_trial;       /* it must get through a tick, which is then undone */
    char what[CHANGE_SIZE]; /* for the journal. Unless it is "", the match becomes unranked */
} Change;

void change_free(Change *change);

typedef struct Handover Handover;

typedef enum Progress {
    PROGRESS_WAITING,
    PROGRESS_READY,
    PROGRESS_FAILED
} Progress;

/* Takes over what `change` holds. A checkpoint with no state starts the match afresh. */
Handover *handover_begin(const Match *match, const Checkpoint *from, Change change);
Progress handover_wait(Handover *handover, double deadline);
/* Takes NULL too. */
void handover_free(Handover *handover);

/* For one that has failed: why, and the fault if a plugin had one, or else NULL. */
const Error *handover_error(const Handover *handover);
const Fault *handover_fault(const Handover *handover);

/* For one that is ready. */
const Change *handover_change(const Handover *handover);
const Migration *handover_migration(const Handover *handover);
/* Ends the match's worker, and gives it this one. The journal must end where the handover began. */
void handover_adopt(Handover *handover, Match *match);

/* Begins and waits. Returns one that is ready, or NULL. */
Handover *handover_prepare(const Match *match, const Checkpoint *from, Change change, Error *error);
/* All of it, from the present, for a match that has been captured. */
bool handover_now(Match *match, Change change, Error *error);

#endif
