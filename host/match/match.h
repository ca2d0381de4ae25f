/* The supervisor of one match. It owns the clock and the worker, and trusts nothing that the worker
 * says: all that it hands out has been copied and checked, so indices are in range, numbers are
 * sane and text is printable. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "content/map.h"
#include "match/catalogue.h"
#include "match/fault.h"
#include "protocol/advance.h"

typedef struct Match Match;

typedef struct MatchOptions {
    const char *hero;     /* NULL for the first installed, by id */
    const char *category; /* a CategoryChoice's id; NULL for the hero's default */
    const char *map;      /* an id or a file; NULL for the first map */
    CinderDifficulty difficulty;
    uint64_t seed;
    Bot bot;
} MatchOptions;

/* One plugin and its dependencies on a battlefield, in MODE_SANDBOX. */
typedef struct Sandbox {
    const char *plugin_folder;
    const Battlefield *battlefield;
    uint64_t seed;
    bool unconfined;
} Sandbox;

/* Returns at tick 0, with a snapshot to show. The match needs the catalogue no longer. */
Match *match_start(const Catalogue *catalogue, const MatchOptions *options, Error *error);
/* Likewise. Its Map is empty, and it needs the battlefield no longer. */
Match *match_start_sandbox(const Places *places, const Sandbox *sandbox, Error *error);
void match_end(Match *match);

const Setup *match_setup(const Match *match);
const Map *match_map(const Match *match);
const Description *match_description(const Match *match);
/* The folder that holds art/ for a place in the roster, or for GAME_PLUGIN. */
const char *match_plugin_folder(const Match *match, uint16_t plugin);

/* Queues a command, and returns the id that its reply will carry. */
uint32_t match_command(Match *match, Command command);
void match_watch(Match *match, const Watch *watch);
/* Game seconds to the real second: 0 pauses, and commands are still answered. It starts at 1. */
void match_set_speed(Match *match, int32_t speed);

/* For a frame: asks for the ticks that `seconds` more of real time have made due, and waits at most
 * 4 ms for them. Time lost to a slow worker or a stalled frame is dropped, not made up. */
void match_update(Match *match, double seconds);
/* Headless: sends the queued commands, and runs flat out to a tick or the end of the match. */
void match_run_to(Match *match, int32_t tick);
/* The same for `count` more ticks, writing the CPU time of each. Returns how many were run. */
int32_t match_time_ticks(Match *match, int32_t count, uint32_t *nanoseconds);

/* The latest. The pointer lasts as long as the match, and what it shows changes with each update.
 */
const Snapshot *match_snapshot(const Match *match);
/* How far the clock is past that snapshot, from 0 to 1 tick, for drawing between ticks. */
float match_tick_share(const Match *match);

/* Each reply to a queued command, and each cue, is handed out once. */
bool match_next_reply(Match *match, Reply *reply);
bool match_next_cue(Match *match, Cue *cue);

/* Waits for the worker. A halted match has none, and gives 0. */
uint64_t match_hash(Match *match);
/* NULL unless the outcome is OUTCOME_HALTED. */
const Fault *match_fault(const Match *match);

#endif
