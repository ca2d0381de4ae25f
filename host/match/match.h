/* The supervisor of one match. It owns the clock and the worker, and trusts nothing that the worker
 * says: all that it hands out has been copied and checked, so indices are in range, numbers are
 * sane and text is printable. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "content/map.h"
#include "match/catalogue.h"
#include "match/fault.h"
#include "match/journal.h"
#include "os/debugger.h"
#include "protocol/advance.h"

typedef struct Match Match;

typedef struct MatchOptions {
    const char *hero;     /* NULL for the first installed, by id */
    const char *category; /* a CategoryChoice's id; NULL for the hero's default */
    const char *map;      /* an id or a file; NULL for the first map */
    CinderDifficulty difficulty;
    bool endless;
    bool is_practice; /* see Setup */
    uint64_t seed;
    Bot bot;
    const char *without[MAX_SWITCHED_OFF]; /* full ids to switch off in a new match, up to a NULL */
    bool pauses_on_faults; /* for developers: a fault is shown before any remedy is tried */
} MatchOptions;

/* One plugin and its dependencies on a battlefield, in MODE_SANDBOX. */
typedef struct Sandbox {
    const char *plugin_folder;
    const Battlefield *battlefield;
    uint64_t seed;
    bool unconfined;
} Sandbox;

/* Returns at tick 0, with a snapshot to show. The match needs the catalogue no longer. If a plugin
 * crashes or hangs as it starts, the match is halted, and has no definitions and no checkpoint. */
Match *match_start(const Catalogue *catalogue, const MatchOptions *options, Error *error);
/* The same on a map that has been read already, which it takes over even if it fails. */
Match *match_start_on(const Catalogue *catalogue, const MatchOptions *options, Map *map,
                      Error *error);
/* Likewise. Its Map holds only a copy of the battlefield, and it halts at a fault. */
Match *match_start_sandbox(const Places *places, const Sandbox *sandbox, Error *error);
void match_end(Match *match);
/* Ends it, and leaves its map to the caller. */
Map match_end_keeping_map(Match *match);

const Setup *match_setup(const Match *match);
const Map *match_map(const Match *match);
/* In the player's language, as are the map's name and the refusals in snapshots and replies. They
 * follow a change of language at the next match_update. */
const Description *match_description(const Match *match);
/* The same in the plugins' own words, for what is stored. */
const Description *match_written_description(const Match *match);
/* The folder that holds art/ for a place in the roster, or for GAME_PLUGIN. */
const char *match_plugin_folder(const Match *match, uint16_t plugin);

/* Queues a command, and returns the id that its reply will carry. */
uint32_t match_command(Match *match, Command command);
void match_watch(Match *match, const Watch *watch);
/* Game seconds to the real second: 0 pauses, and commands are still answered. It starts at 1. */
void match_set_speed(Match *match, int32_t speed);
/* The clock takes it no further than this tick. */
void match_stop_at(Match *match, int32_t tick);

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
/* The text of a CUE_REFUSAL in the player's language. It lasts until the next call. */
const char *match_cue_refusal(Match *match, const Cue *cue);

/* Waits for the worker. A halted match has none, and gives 0. */
uint64_t match_hash(Match *match);
/* NULL unless the outcome is OUTCOME_HALTED. */
const Fault *match_fault(const Match *match);

/* All that follows is one mechanism: start a second worker from a checkpoint, and switch to it only
 * if that works. What fails leaves the match as it was. */

/* Goes up whenever the Description, the roster or any plugin's art has changed. All that was kept
 * from them, definitions' indices among it, is then stale. Waiting cues are of the new one. */
uint32_t match_revision(const Match *match);

/* Replaces the plugin of the same id with the build in `folder`. `seconds` may be NULL. */
bool match_swap(Match *match, const char *folder, double *seconds, Error *error);
/* Has match_update swap a plugin, reload the waves or raise the revision when their files change.
 */
void match_follow_files(Match *match);
/* The same, but while it holds, as for a build that is under way, only art is loaded. */
void match_hold_swaps(Match *match, bool holds);
/* Why followed files were turned down, until they change again; or "". */
const char *match_refusal(const Match *match);
/* Has match_update move an unconfined match into the debugger, which must outlast it, whenever that
 * is running. All else that waits for the worker then waits at breakpoints too. */
void match_use_debugger(Match *match, Debugger *debugger);
/* Whether none of its workers is running, and so none is writing to the log. */
bool match_is_at_rest(const Match *match);

/* The console's. Each makes the match unranked, as its commands do. */
bool match_change_hero(Match *match, const Catalogue *catalogue, const char *hero,
                       const char *category, Error *error);
/* Goes back so many ticks. As the match runs on from there, the same commands are obeyed again, on
 * the builds that are loaded now. */
bool match_rewind(Match *match, int32_t ticks, Error *error);
/* Runs one tick, paused or not. */
void match_step(Match *match);
/* Leaves so many to match_update. */
void match_step_later(Match *match, int32_t ticks);

/* For a halted match, which stands at the tick before its fault: tries again, with the definition
 * at fault switched off or with nothing changed. A swap also sets a halted match going. */
bool match_retry(Match *match, bool switch_off, Error *error);
/* Whether it is halted by a definition that can be switched off. */
bool match_can_switch_off(const Match *match);

/* Whether a swap, a remedy or the console has had a hand in it. */
bool match_is_unranked(const Match *match);

typedef enum NoticeKind {
    NOTICE_SWAP,        /* done; the text says what migrated */
    NOTICE_SWAP_FAILED, /* the old build plays on */
    NOTICE_RELOAD,      /* waves or art */
    NOTICE_RECOVERY     /* a fault, and its remedy */
} NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    int32_t tick; /* at which the match stood */
    Error text;
} Notice;

/* Each is handed out once. */
bool match_next_notice(Match *match, Notice *notice);
uint32_t match_count_notices(const Match *match);

/* All that has happened so far, the faults among it. It changes with each update. */
const Journal *match_journal(const Match *match);
/* The state at the latest snapshot, halted or not. Release it with checkpoint_free. */
bool match_checkpoint(Match *match, Checkpoint *checkpoint, Error *error);

/* Starts from a checkpoint, on the installed plugins that its roster names, whatever their builds.
 * Of `options` it uses the bot, `is_practice` and `pauses_on_faults`. It takes over `map`, even if
 * it fails. */
Match *match_resume(const Catalogue *catalogue, const Checkpoint *checkpoint, Map *map,
                    const MatchOptions *options, Error *error);
/* The same in place, for seeking. It keeps the map, and drops the script and the journal. */
bool match_restore(Match *match, const Catalogue *catalogue, const Checkpoint *checkpoint,
                   Error *error);
/* Has each command obeyed at its own tick, in order, with no reply. They are sent with the first
 * request that finds the match at that tick. Where a bot plays, its own are left out, since it will
 * give them again. This replaces any earlier script. Such a match halts at a fault. */
void match_script(Match *match, const Command *commands, uint32_t count);

#endif
