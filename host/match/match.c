#include "match/match.h"

#include <string.h>

#include "base/maths.h"
#include "match/siege.h"
#include "match/worker.h"
#include "os/clock.h"
#include "protocol/receive.h"

#define FRAME_PATIENCE 0.004 /* seconds that a frame waits for the worker */
#define LONGEST_DEBT 0.1     /* seconds of real time that the clock will catch up on */
#define MAX_SPEED 100
#define BATCH_TICKS MAX_TIMED_TICKS
#define MAX_WAITING_CUES (16 * MAX_CUES) /* more are dropped: nobody is taking them */

struct Match {
    Path assets;
    Map map;
    Roster *roster;
    Worker *worker;

    int32_t speed;
    double ticks_due;    /* by the clock, and not yet asked for */
    int32_t ticks_asked; /* of the request that is under way */
    Watch watch;
    bool watch_changed;

    uint32_t last_command_id;
    LIST(Command) commands; /* unanswered, oldest first */
    uint32_t commands_sent; /* how many of those the worker has */
    LIST(Reply) replies;
    LIST(Cue) cues;
    uint32_t next_reply, next_cue;

    Snapshot snapshot;
};

static bool is_running(const Match *match) {
    return match->snapshot.outcome == OUTCOME_RUNNING;
}

static bool is_in(const Match *match, WorkerState state) {
    return worker_state(match->worker) == state;
}

/* Completes the request with the watch and the commands that are waiting, and sends it. */
static void ask(Match *match, Advance advance) {
    advance.watch = match->watch;
    advance.command_count = (uint32_t)min_int((int32_t)match->commands.count, MAX_COMMANDS);
    for (uint32_t i = 0; i < advance.command_count; i++) {
        match->commands.items[i].tick = match->snapshot.tick;
        advance.commands[i] = match->commands.items[i];
    }
    match->commands_sent = advance.command_count;
    match->ticks_asked = advance.ticks;
    match->watch_changed = false;
    worker_ask(match->worker, &advance);
}

static void take_report(Match *match, const Report *report) {
    uint32_t answered = match->commands_sent;
    if (answered > 0) {
        for (uint32_t i = 0; i < answered; i++) {
            LIST_PUSH(match->replies, report->replies[i]);
        }
        match->commands.count -= answered;
        memmove(match->commands.items, match->commands.items + answered,
                match->commands.count * sizeof(Command));
    }
    for (uint32_t i = 0; i < report->cue_count && match->cues.count < MAX_WAITING_CUES; i++) {
        LIST_PUSH(match->cues, report->cues[i]);
    }
    snapshot_copy(&match->snapshot, &report->snapshot);
    match->ticks_asked = 0;
}

/* The last good snapshot stays, and every command still gets its reply. */
static void halt(Match *match) {
    match->snapshot.outcome = OUTCOME_HALTED;
    for (uint32_t i = 0; i < match->commands.count; i++) {
        Reply reply = {match->commands.items[i], "The match has halted"};
        reply.command.tick = match->snapshot.tick;
        LIST_PUSH(match->replies, reply);
    }
    match->commands.count = 0;
}

/* Takes the answer to the request that is under way, if there is one and it comes in time. */
static const Report *collect(Match *match, double seconds) {
    const Report *report = is_in(match, WORKER_BUSY) ? worker_wait(match->worker, seconds) : NULL;
    if (report) {
        take_report(match, report);
    } else if (is_in(match, WORKER_FAILED)) {
        halt(match);
    }
    return report;
}

/* Asks and waits. NULL if the match has halted. */
static const Report *exchange(Match *match, Advance advance) {
    collect(match, INFINITY);
    while (is_in(match, WORKER_IDLE) && match->commands.count > MAX_COMMANDS) {
        ask(match, (Advance){0});
        collect(match, INFINITY);
    }
    if (is_in(match, WORKER_IDLE)) {
        ask(match, advance);
    }
    return collect(match, INFINITY);
}

static Match *match_new(const Catalogue *catalogue) {
    Match *match = memory_new(1, sizeof *match);
    match->assets = catalogue->places.assets;
    match->roster = roster_new(catalogue->options.unconfined);
    match->speed = 1;
    return match;
}

/* Starts the worker of a match that has been `prepared`, or else ends the match. */
static Match *begin(Match *match, bool prepared, const Places *places,
                    const Battlefield *battlefield, Error *error) {
    match->worker = prepared ? worker_start(places, match->roster, battlefield, error) : NULL;
    if (!match->worker) {
        match_end(match);
        return NULL;
    }
    exchange(match, (Advance){0});
    return match;
}

Match *match_start(const Catalogue *catalogue, const MatchOptions *options, Error *error) {
    Match *match = match_new(catalogue);
    bool prepared = siege_prepare(catalogue, options, match->roster, &match->map, error);
    return begin(match, prepared, &catalogue->places, match->map.battlefield, error);
}

Match *match_start_sandbox(const Places *places, const Sandbox *sandbox, Error *error) {
    CatalogueOptions options = {&sandbox->plugin_folder, 1, sandbox->unconfined};
    Catalogue *catalogue = catalogue_scan(places, &options);
    Match *match = match_new(catalogue);
    match->roster->setup.mode = MODE_SANDBOX;
    match->roster->setup.difficulty = CINDER_NORMAL;
    match->roster->setup.seed = sandbox->seed;

    Manifest manifest;
    Path path = path_join(sandbox->plugin_folder, MANIFEST_FILE);
    bool prepared = manifest_read(path.text, &manifest, error) &&
                    roster_require(match->roster, catalogue, manifest.id, error);
    catalogue_free(catalogue);
    return begin(match, prepared, places, sandbox->battlefield, error);
}

void match_end(Match *match) {
    if (!match) {
        return;
    }
    if (match->worker) {
        worker_end(match->worker);
    }
    roster_free(match->roster);
    map_free(&match->map);
    free(match->commands.items);
    free(match->replies.items);
    free(match->cues.items);
    free(match);
}

const Setup *match_setup(const Match *match) {
    return &match->roster->setup;
}

const Map *match_map(const Match *match) {
    return &match->map;
}

const Description *match_description(const Match *match) {
    return worker_description(match->worker);
}

const char *match_plugin_folder(const Match *match, uint16_t plugin) {
    bool in_roster = plugin < match->roster->setup.roster_count;
    return in_roster ? match->roster->files[plugin].folder.text : match->assets.text;
}

uint32_t match_command(Match *match, Command command) {
    command.id = ++match->last_command_id;
    LIST_PUSH(match->commands, command);
    return command.id;
}

void match_watch(Match *match, const Watch *watch) {
    match->watch = *watch;
    match->watch_changed = true;
}

void match_set_speed(Match *match, int32_t speed) {
    match->speed = clamp_int(speed, 0, MAX_SPEED);
}

static void run_clock(Match *match, double seconds) {
    if (!is_running(match)) {
        match->ticks_due = 0;
    } else if (match->speed > 0) {
        double rate = (double)match->speed * CINDER_TICKS_PER_SECOND;
        match->ticks_due = fmin(match->ticks_due + fmax(seconds, 0) * rate, LONGEST_DEBT * rate);
    } else {
        match->ticks_due = fmod(match->ticks_due, 1);
    }
}

void match_update(Match *match, double seconds) {
    double deadline = clock_seconds() + FRAME_PATIENCE;
    collect(match, FRAME_PATIENCE);
    run_clock(match, seconds);

    int32_t ticks = (int32_t)match->ticks_due;
    bool has_news = ticks > 0 || match->commands.count > 0 || match->watch_changed;
    if (has_news && is_in(match, WORKER_IDLE)) {
        match->ticks_due -= ticks;
        ask(match, (Advance){.ticks = ticks});
        collect(match, deadline - clock_seconds());
    }
}

static int32_t batch_toward(const Match *match, int32_t tick) {
    return tick > match->snapshot.tick ? min_int(tick - match->snapshot.tick, BATCH_TICKS) : 0;
}

void match_run_to(Match *match, int32_t tick) {
    collect(match, INFINITY);
    do {
        exchange(match, (Advance){.ticks = batch_toward(match, tick)});
    } while (is_running(match) && match->snapshot.tick < tick);
}

int32_t match_time_ticks(Match *match, int32_t count, uint32_t *nanoseconds) {
    int32_t timed = 0;
    while (is_running(match) && timed < count) {
        Advance advance = {.ticks = min_int(count - timed, BATCH_TICKS), .wants_times = true};
        const Report *report = exchange(match, advance);
        if (report) {
            memcpy(nanoseconds + timed, report->tick_nanoseconds,
                   report->time_count * sizeof *nanoseconds);
            timed += (int32_t)report->time_count;
        }
    }
    return timed;
}

const Snapshot *match_snapshot(const Match *match) {
    return &match->snapshot;
}

float match_tick_share(const Match *match) {
    return is_running(match) ? (float)fmin(match->ticks_due + match->ticks_asked, 1) : 0;
}

bool match_next_reply(Match *match, Reply *reply) {
    if (match->next_reply == match->replies.count) {
        match->next_reply = match->replies.count = 0;
        return false;
    }
    *reply = match->replies.items[match->next_reply++];
    return true;
}

bool match_next_cue(Match *match, Cue *cue) {
    if (match->next_cue == match->cues.count) {
        match->next_cue = match->cues.count = 0;
        return false;
    }
    *cue = match->cues.items[match->next_cue++];
    return true;
}

uint64_t match_hash(Match *match) {
    const Report *report = exchange(match, (Advance){.wants_hash = true});
    return report ? report->hash : 0;
}

const Fault *match_fault(const Match *match) {
    return worker_fault(match->worker);
}
