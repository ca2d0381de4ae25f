#include "match/recovery.h"

#include "base/language.h"
#include "base/maths.h"
#include "match/driver.h"
#include "match/remedy.h"

#define RESTART_TRIES 3 /* from the oldest checkpoint that will do */

bool recovery_is_under_way(const Match *match) {
    return match->recovery.phase != PHASE_NONE;
}

static void end_worker(Match *match) {
    worker_end(match->worker);
    match->worker = NULL;
}

static void halt(Match *match) {
    end_worker(match);
    match->recovery.phase = PHASE_NONE;
    match->snapshot.tick = match->tick;
    match->snapshot.outcome = OUTCOME_HALTED;
}

void recovery_halt_at_start(Match *match, const Fault *fault) {
    match->recovery.fault = *fault;
    LIST_PUSH(match->journal.faults, *fault);
    halt(match);
}

void recovery_refuse_commands_if_halted(Match *match) {
    if (match->worker) {
        return;
    }
    for (uint32_t i = 0; i < match->commands.count; i++) {
        Reply reply = {.command = match->commands.items[i]};
        text_copy(reply.refusal, sizeof reply.refusal, tr("The match has halted"));
        reply.command.tick = match->tick;
        LIST_PUSH(match->replies, reply);
    }
    match->commands.count = 0;
}

static void restart(Match *match) {
    Recovery *recovery = &match->recovery;
    const Checkpoint *from = &match->journal.checkpoints.items[recovery->checkpoint];
    recovery->phase = PHASE_RESTART;
    recovery->handover = handover_begin(match, from, (Change){0});
}

/* For a match that stands at the tick before its fault. */
static void try_next_remedy(Match *match) {
    Recovery *recovery = &match->recovery;
    Change change = {0};
    if (match->halts_at_faults || !remedy_next(match, &change)) {
        halt(match);
        return;
    }
    recovery->phase = PHASE_REMEDY;
    recovery->handover = handover_begin(match, &match->present, change);
}

static void take_fault(Match *match) {
    Recovery *recovery = &match->recovery;
    recovery->fault = *worker_fault(match->worker);
    recovery->is_doubtful =
        worker_failure(match->worker) == FAILURE_SEVERED || recovery->fault.plugin[0] == '\0';
    LIST_PUSH(match->journal.faults, recovery->fault);
}

static void begin(Match *match) {
    Recovery *recovery = &match->recovery;
    *recovery = (Recovery){.shown = match->tick, .excused_till = recovery->excused_till};
    take_fault(match);
    recovery->goal = max_int(match->tick, recovery->fault.tick - 1);
    if (recovery->fault.tick > match->tick && match->errand.queued > 0) {
        recovery->last_owed_id = match->commands.items[match->errand.queued - 1].id;
    }
    match->journal.fatal_commands.count = 0;
    for (uint32_t i = 0; recovery->fault.tick <= match->tick && i < match->errand.queued; i++) {
        LIST_PUSH(match->journal.fatal_commands, match->commands.items[i]);
    }
}

void recovery_note_failure(Match *match) {
    Recovery *recovery = &match->recovery;
    if (recovery->phase == PHASE_NONE) {
        begin(match);
    } else if (!recovery->is_creeping) {
        recovery->is_creeping = true;
    } else {
        /* The same fault, now at its exact tick. */
        match->journal.faults.count--;
        take_fault(match);
        end_worker(match);
        try_next_remedy(match);
        return;
    }
    end_worker(match);
    recovery->checkpoint = match->journal.checkpoints.count - 1;
    recovery->tries_left = RESTART_TRIES;
    restart(match);
}

static uint32_t commands_owed(const Match *match) {
    uint32_t count = 0;
    while (count < match->commands.count &&
           match->commands.items[count].id <= match->recovery.last_owed_id) {
        count++;
    }
    return count;
}

/* What had been reported is played in silence. The rest of the failed request is new to all. */
static void approach(Match *match) {
    Recovery *recovery = &match->recovery;
    bool script_is_due = driver_script_is_due(match);
    if (match->is_over && !script_is_due) {
        recovery->shown = recovery->goal = match->tick;
    }
    bool silent =
        match->tick < recovery->shown || (match->tick == recovery->shown && script_is_due);
    uint32_t owed = silent ? 0 : commands_owed(match);
    if (match->tick == recovery->goal && !script_is_due && owed == 0 && match->present.state.data) {
        try_next_remedy(match);
        return;
    }
    int32_t left = (silent ? recovery->shown : recovery->goal) - match->tick;
    Advance advance = {.ticks = min_int(left, recovery->is_creeping ? 1 : BATCH_TICKS)};
    advance.wants_checkpoint = recovery->is_creeping || match->tick == recovery->goal;
    driver_ask(match, advance, owed, silent);
}

/* For when no worker will start: the match halts at the latest state that there is. */
static void give_up(Match *match) {
    if (!match->present.state.data) {
        uint32_t latest = match->journal.checkpoints.count - 1;
        const Checkpoint *best = &match->journal.checkpoints.items[latest];
        supervisor_turn_back(match, latest);
        match->tick = best->tick;
        supervisor_set_present(match, bytes_from(best->state.data, best->state.size));
    }
    halt(match);
}

/* Commands alone do not lead past a change, so no checkpoint before one will do. */
static void restart_again(Match *match) {
    Recovery *recovery = &match->recovery;
    const Checkpoint *failed = &match->journal.checkpoints.items[recovery->checkpoint];
    if (recovery->checkpoint > 0 && failed->change[0] == '\0') {
        recovery->checkpoint--;
    } else if (--recovery->tries_left == 0) {
        give_up(match);
        return;
    }
    restart(match);
}

static void finish_restart(Match *match, Handover *handover) {
    supervisor_turn_back(match, match->recovery.checkpoint);
    handover_adopt(handover, match);
    match->recovery.phase = PHASE_APPROACH;
}

static void finish_remedy(Match *match, Handover *handover) {
    Recovery *recovery = &match->recovery;
    handover_adopt(handover, match);
    recovery->phase = PHASE_NONE;
    supervisor_notify(match, NOTICE_RECOVERY, "%s %s", recovery->fault.summary.text,
                      recovery->remedy.text);
}

bool recovery_go_on(Match *match, double deadline) {
    Recovery *recovery = &match->recovery;
    if (recovery->phase == PHASE_APPROACH) {
        approach(match);
        return true;
    }
    Handover *handover = recovery->handover;
    Progress progress = handover_wait(handover, deadline);
    if (progress == PROGRESS_WAITING) {
        return false;
    }
    recovery->handover = NULL;
    bool is_restart = recovery->phase == PHASE_RESTART;
    if (progress == PROGRESS_READY) {
        (is_restart ? finish_restart : finish_remedy)(match, handover);
    } else {
        (is_restart ? restart_again : try_next_remedy)(match);
    }
    handover_free(handover);
    return true;
}

const Fault *match_fault(const Match *match) {
    return match->snapshot.outcome == OUTCOME_HALTED ? &match->recovery.fault : NULL;
}
