/* The inside of a Match, for the files that implement match.h:
 *
 *     match.c     its life, and what it hands out
 *     driver.c    requests to the worker, and the clock
 *     handover.c  starting a second worker from a checkpoint, and switching to it
 *     swap.c      new builds and new waves
 *     travel.c    resuming, seeking, rewinding and changing the hero
 *     recovery.c  what follows a fault
 *     follower.c  noticing that files have changed
 *     interpreter.c  the player's language
 */
#ifndef MATCH_SUPERVISOR_H
#define MATCH_SUPERVISOR_H

#include "match/interpreter.h"
#include "match/match.h"
#include "match/plugin_shelf.h"
#include "match/recovery.h"
#include "match/worker.h"

typedef LIST(Command) Commands;

/* The request that the worker has. */
typedef struct Errand {
    int32_t ticks;
    uint32_t scripted, queued; /* how many commands of each sort */
    bool silent;               /* it goes over what has been shown already */
} Errand;

struct Match {
    Places places;
    Names plugin_folders; /* those that were given for this run */
    bool shuns_strangers; /* as the catalogue did, when a swap brings in another plugin */
    HeldPlugins held;

    /* What it runs on */
    Map map;
    Roster *roster;
    Setup setup;           /* the roster's, at an address that lasts */
    Roster *former_builds; /* of the plugins that have been swapped */
    char last_swapped[ID_SIZE];
    Description *description; /* as it was written */
    Interpreter interpreter;
    Worker *worker; /* NULL while it is halted */

    /* Where the worker stands. Only during a recovery is that behind the snapshot. */
    Errand errand;
    Checkpoint present; /* if its state is not NULL */
    int32_t tick;
    bool is_over;

    bool unranked, halts_at_faults;
    Journal journal;
    Recovery recovery;
    struct Follower *follower; /* NULL unless files are followed */
    Debugger *debugger;        /* may be NULL */

    int32_t speed, stop_tick;
    double ticks_due;  /* by the clock, and not yet asked for */
    int32_t steps_due; /* ticks to run one at a time, whatever the speed */
    Watch watch;
    bool watch_changed;

    Commands commands; /* unanswered, oldest first */
    Commands script;
    uint32_t last_command_id, next_scripted;

    LIST(Reply) replies;
    LIST(Cue) cues;
    LIST(Notice) notices;
    uint32_t next_reply, next_cue, revision;
    LIST(uint32_t) tick_times;
    uint64_t hash;
    Snapshot snapshot;
};

/* One with an empty roster, and no worker. */
Match *supervisor_new(const Catalogue *catalogue, const MatchOptions *options);
void supervisor_notify(Match *match, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
void supervisor_drop_cues(Match *match);

/* Makes this state, which it takes over, the present one. */
void supervisor_set_present(Match *match, Bytes state);
/* Cuts the journal at one of its checkpoints. The commands since go to the head of the script. */
void supervisor_turn_back(Match *match, uint32_t checkpoint);

#endif
