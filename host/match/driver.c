#include "match/driver.h"

#include <string.h>

#include "base/maths.h"
#include "match/follower.h"
#include "os/clock.h"
#include "protocol/receive.h"

#define LONGEST_DEBT 0.1                 /* seconds of real time that the clock will catch up on */
#define MAX_WAITING_CUES (16 * MAX_CUES) /* more are dropped: nobody is taking them */

static bool is_running(const Match *match) {
    return match->snapshot.outcome == OUTCOME_RUNNING;
}

/* Counted from the match's tick, for the scripted command so many after the next. */
static int32_t ticks_to_scripted(const Match *match, uint32_t ahead) {
    uint32_t index = match->next_scripted + ahead;
    if (index >= match->script.count) {
        return INT32_MAX;
    }
    return max_int(match->script.items[index].tick, match->tick) - match->tick;
}

bool driver_script_is_due(const Match *match) {
    return ticks_to_scripted(match, 0) == 0;
}

/* A victory is not the end if the script fights on from it. */
static bool goes_on(const Match *match) {
    return is_running(match) ||
           (match->snapshot.outcome == OUTCOME_VICTORY && driver_script_is_due(match));
}

static void add_command(const Match *match, Advance *advance, Command command) {
    command.tick = match->tick;
    advance->commands[advance->command_count++] = command;
}

static bool checkpoint_is_due(const Match *match, int32_t tick) {
    const Journal *journal = &match->journal;
    int32_t latest = journal->checkpoints.items[journal->checkpoints.count - 1].tick;
    return tick - latest >= CHECKPOINT_PERIOD && !recovery_is_under_way(match);
}

void driver_ask(Match *match, Advance advance, uint32_t queued, bool silent) {
    Errand errand = {.silent = silent};
    while (advance.command_count < MAX_COMMANDS && ticks_to_scripted(match, errand.scripted) == 0) {
        add_command(match, &advance, match->script.items[match->next_scripted + errand.scripted++]);
    }
    while (advance.command_count < MAX_COMMANDS && errand.queued < queued) {
        add_command(match, &advance, match->commands.items[errand.queued++]);
    }
    advance.ticks = min_int(advance.ticks, ticks_to_scripted(match, errand.scripted));
    if (errand.queued < queued) {
        advance.ticks = 0;
    }
    if (!advance.wants_times) {
        advance.wants_marks = true;
        advance.wants_checkpoint |= checkpoint_is_due(match, match->tick + advance.ticks);
    }
    if (!silent) {
        advance.watch = match->watch;
        match->watch_changed = false;
    }
    errand.ticks = advance.ticks;
    match->errand = errand;
    worker_ask(match->worker, &advance);
}

static void take_replies(Match *match, const Report *report) {
    const Errand *errand = &match->errand;
    for (uint32_t i = 0; i < report->reply_count; i++) {
        const Reply *reply = &report->replies[i];
        if (reply->refusal[0] == '\0') {
            LIST_PUSH(match->journal.commands, reply->command);
            match->unranked |= reply->command.kind >= FIRST_CONSOLE_COMMAND;
        }
        if (i >= errand->scripted && i < errand->scripted + errand->queued) {
            LIST_PUSH(match->replies, *reply);
            interpret_reply(match, &match->replies.items[match->replies.count - 1]);
        }
    }
    match->next_scripted += errand->scripted;
    LIST_REMOVE(match->commands, 0, errand->queued);
}

static void take_marks(Match *match, const Report *report) {
    int32_t tick = match->tick - match->tick % MARK_PERIOD;
    for (uint32_t i = 0; i < report->mark_count; i++) {
        tick += MARK_PERIOD;
        LIST_PUSH(match->journal.hashes, (HashMark){tick, report->marks[i]});
    }
}

static void show(Match *match, const Report *report) {
    for (uint32_t i = 0; i < report->cue_count && match->cues.count < MAX_WAITING_CUES; i++) {
        LIST_PUSH(match->cues, report->cues[i]);
    }
    for (uint32_t i = 0; i < report->time_count; i++) {
        LIST_PUSH(match->tick_times, report->tick_nanoseconds[i]);
    }
    snapshot_copy(&match->snapshot, &report->snapshot);
    interpret_snapshot(match);
    match->hash = report->hash;
}

static void take_report(Match *match) {
    const Report *report = worker_report(match->worker);
    take_replies(match, report);
    take_marks(match, report);
    if (!match->errand.silent) {
        show(match, report);
    }
    if (report->reply_count > 0 || report->snapshot.tick != match->tick) {
        checkpoint_free(&match->present);
    }
    match->tick = report->snapshot.tick;
    match->is_over = report->snapshot.outcome != OUTCOME_RUNNING;

    Bytes state = worker_take_checkpoint(match->worker);
    if (state.data) {
        supervisor_set_present(match, state);
        if (checkpoint_is_due(match, match->tick)) {
            journal_add_checkpoint(&match->journal, checkpoint_copy(&match->present));
        }
    }
}

/* Returns whether the worker's request has ended, one way or the other. */
static bool collect(Match *match, double deadline) {
    WorkerState state = worker_wait(match->worker, deadline - clock_seconds());
    if (state == WORKER_BUSY) {
        return false;
    }
    if (state == WORKER_IDLE) {
        take_report(match);
    } else {
        recovery_note_failure(match);
    }
    match->errand = (Errand){0};
    return true;
}

/* Sees through the request or recovery that is under way. Returns whether that was done in time,
 * leaving the worker idle or the match halted. */
static bool driver_settle(Match *match, double deadline) {
    for (;;) {
        if (match->worker && worker_state(match->worker) == WORKER_BUSY &&
            !collect(match, deadline)) {
            return false;
        }
        if (!recovery_is_under_way(match)) {
            recovery_refuse_commands_if_halted(match);
            return true;
        }
        if (!recovery_go_on(match, deadline) || clock_seconds() > deadline) {
            return false;
        }
    }
}

bool driver_capture(Match *match, double deadline) {
    while (driver_settle(match, deadline)) {
        if (match->present.state.data || !match->worker) {
            return true;
        }
        /* Not through driver_ask, so that no command is obeyed. */
        worker_ask(match->worker, &(Advance){.wants_checkpoint = true});
        match->errand = (Errand){.silent = true};
    }
    return false;
}

void driver_take_over(Match *match) {
    follower_abandon(match->follower);
    driver_settle(match, INFINITY);
}

static bool has_commands(const Match *match) {
    return match->commands.count > 0 || driver_script_is_due(match);
}

/* Asks and waits, until the commands have all been answered and a request has met no fault. */
static void exchange(Match *match, Advance advance) {
    driver_take_over(match);
    while (match->worker) {
        int32_t tick = match->tick;
        uint32_t faults = match->journal.faults.count;
        driver_ask(match, advance, match->commands.count, false);
        driver_settle(match, INFINITY);
        bool is_done = !has_commands(match) && match->journal.faults.count == faults;
        if (is_done || (advance.ticks > 0 && match->tick != tick)) {
            return;
        }
    }
}

void driver_refresh(Match *match) {
    exchange(match, (Advance){0});
}

static void run_clock(Match *match, double seconds) {
    if (!is_running(match)) {
        match->ticks_due = match->steps_due = 0;
    } else if (match->speed > 0) {
        double rate = (double)match->speed * CINDER_TICKS_PER_SECOND;
        match->ticks_due = fmin(match->ticks_due + fmax(seconds, 0) * rate, LONGEST_DEBT * rate);
    } else {
        match->ticks_due = fmod(match->ticks_due, 1);
    }
    int32_t ticks_left = match->stop_tick - match->tick - match->errand.ticks;
    match->ticks_due = fmin(match->ticks_due, max_int(ticks_left, 0));
}

static bool has_news(const Match *match) {
    return ((match->ticks_due >= 1 || match->steps_due > 0) && is_running(match)) ||
           (!is_running(match) && goes_on(match)) || match->commands.count > 0 ||
           match->watch_changed;
}

void match_update(Match *match, double seconds) {
    run_clock(match, seconds);
    bool may_go_on = follower_look(match);
    interpreter_keep_up(match);
    if (!may_go_on) {
        return;
    }
    double deadline = clock_seconds() + FRAME_PATIENCE;
    while (driver_settle(match, deadline) && match->worker && has_news(match)) {
        bool steps = match->steps_due > 0;
        Advance advance = {.ticks = steps ? 1 : (int32_t)match->ticks_due};
        driver_ask(match, advance, match->commands.count, false);
        if (steps) {
            match->steps_due -= match->errand.ticks;
        } else {
            match->ticks_due -= match->errand.ticks;
        }
    }
}

void match_run_to(Match *match, int32_t tick) {
    driver_take_over(match);
    do {
        int32_t ticks = tick > match->tick ? min_int(tick - match->tick, BATCH_TICKS) : 0;
        exchange(match, (Advance){.ticks = ticks});
    } while (goes_on(match) && match->tick < tick);
}

void match_step(Match *match) {
    driver_take_over(match);
    match->unranked = true;
    match_run_to(match, match->tick + 1);
}

void match_step_later(Match *match, int32_t ticks) {
    match->unranked = true;
    match->steps_due += ticks;
}

int32_t match_time_ticks(Match *match, int32_t count, uint32_t *nanoseconds) {
    driver_take_over(match);
    match->tick_times.count = 0;
    int32_t timed = 0;
    while (is_running(match) && timed < count) {
        int32_t ticks = min_int(count - timed, BATCH_TICKS);
        exchange(match, (Advance){.ticks = ticks, .wants_times = true});
        timed = min_int((int32_t)match->tick_times.count, count);
    }
    for (int32_t i = 0; i < timed; i++) {
        nanoseconds[i] = match->tick_times.items[i];
    }
    return timed;
}

uint64_t match_hash(Match *match) {
    exchange(match, (Advance){.wants_hash = true});
    return match->worker ? match->hash : 0;
}

float match_tick_share(const Match *match) {
    return is_running(match) ? (float)fmin(match->ticks_due + match->errand.ticks, 1) : 0;
}

bool match_checkpoint(Match *match, Checkpoint *checkpoint, Error *error) {
    driver_capture(match, INFINITY);
    if (!match->present.state.data) {
        return fail(error, "the match never started");
    }
    *checkpoint = checkpoint_copy(&match->present);
    checkpoint->unranked = match->unranked;
    checkpoint->commands_before = match->journal.commands.count;
    return true;
}
