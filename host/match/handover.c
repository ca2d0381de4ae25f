#include "match/handover.h"

#include <math.h>
#include <string.h>

#include "match/driver.h"
#include "os/clock.h"
#include "protocol/receive.h"

/* What the worker is busy with. The last two are the trial, and its undoing. */
typedef enum Step {
    STEP_LOAD,
    STEP_SAVE,
    STEP_TRY,
    STEP_RELOAD
} Step;

struct Handover {
    Change change;
    const Battlefield *battlefield;
    Watch watch;
    Worker *worker; /* NULL if it could not be started */
    Step step;
    Progress progress;
    Error error;

    /* The match as the new worker has loaded it */
    Migration migration;
    Checkpoint loaded;
    Snapshot snapshot;
};

void change_free(Change *change) {
    roster_free(change->roster);
    free(change->battlefield);
    *change = (Change){0};
}

static Oversight oversight_of(const Match *match, const Change *change) {
    /* A practice halts at its fault, so this worker only goes over what has been logged already. */
    bool repeats =
        match->setup.is_practice && match->halts_at_faults && recovery_is_under_way(match);
    return (Oversight){
        .log_name = repeats ? NULL : MATCH_LOG,
        .continues_log = match->journal.checkpoints.count + match->journal.faults.count > 0,
        .debugger = change->is_debugged ? match->debugger : NULL,
    };
}

Handover *handover_begin(const Match *match, const Checkpoint *from, Change change) {
    Handover *handover = memory_new(1, sizeof *handover);
    handover->change = change;
    handover->battlefield = change.battlefield ? change.battlefield : match->map.battlefield;
    if (change.needs_trial) {
        handover->watch = match->watch;
    }
    Origin origin = {handover->battlefield, from->state.data ? from : NULL};
    handover->worker = worker_start(&match->places, change.roster ? change.roster : match->roster,
                                    origin, oversight_of(match, &change), &handover->error);
    handover->progress = handover->worker ? PROGRESS_WAITING : PROGRESS_FAILED;
    return handover;
}

void handover_free(Handover *handover) {
    if (handover) {
        worker_end(handover->worker);
        change_free(&handover->change);
        checkpoint_free(&handover->loaded);
        free(handover);
    }
}

static void ask(Handover *handover, Step step, int32_t ticks) {
    handover->step = step;
    worker_ask(handover->worker,
               &(Advance){.ticks = ticks, .wants_checkpoint = true, .watch = handover->watch});
}

static void finish_step(Handover *handover) {
    Worker *worker = handover->worker;
    switch (handover->step) {
    case STEP_LOAD:
        handover->migration = *worker_migration(worker);
        ask(handover, STEP_SAVE, 0);
        break;
    case STEP_SAVE:
        snapshot_copy(&handover->snapshot, &worker_report(worker)->snapshot);
        handover->loaded.tick = handover->snapshot.tick;
        handover->loaded.state = worker_take_checkpoint(worker);
        if (handover->change.needs_trial) {
            ask(handover, STEP_TRY, 1);
        } else {
            handover->progress = PROGRESS_READY;
        }
        break;
    case STEP_TRY:
        free(worker_take_checkpoint(worker).data);
        handover->step = STEP_RELOAD;
        worker_load(worker, (Origin){handover->battlefield, &handover->loaded});
        break;
    case STEP_RELOAD:
        handover->progress = PROGRESS_READY;
        break;
    }
}

Progress handover_wait(Handover *handover, double deadline) {
    while (handover->progress == PROGRESS_WAITING) {
        WorkerState state = worker_wait(handover->worker, deadline - clock_seconds());
        if (state == WORKER_BUSY) {
            break;
        }
        if (state == WORKER_IDLE) {
            finish_step(handover);
        } else {
            handover->progress = PROGRESS_FAILED;
            handover->error = worker_fault(handover->worker)->summary;
        }
    }
    return handover->progress;
}

const Error *handover_error(const Handover *handover) {
    return &handover->error;
}

const Fault *handover_fault(const Handover *handover) {
    const Fault *fault = handover->worker ? worker_fault(handover->worker) : NULL;
    return fault && fault->plugin[0] != '\0' ? fault : NULL;
}

const Change *handover_change(const Handover *handover) {
    return &handover->change;
}

const Migration *handover_migration(const Handover *handover) {
    return &handover->migration;
}

/* Returns whether it differs from the one that the match had. */
static bool adopt_description(Match *match, const Description *description) {
    size_t size = description_size(description->definition_count);
    if (description->definition_count == match->description->definition_count &&
        memcmp(description, match->description, size) == 0) {
        return false;
    }
    free(match->description);
    match->description = memory_copy(description, size);
    interpreter_start_afresh(match);
    supervisor_drop_cues(match);
    return true;
}

static void adopt_battlefield(Match *match, const Battlefield *battlefield) {
    Checkpoint *first = match->journal.checkpoints.items;
    if (match->journal.checkpoints.count > 0 && !first->battlefield) {
        first->battlefield = battlefield_copy(match->map.battlefield);
    }
    memcpy(match->map.battlefield, battlefield, battlefield_size(battlefield));
}

static void record(Match *match, Change *change) {
    Checkpoint checkpoint = checkpoint_copy(&match->present);
    text_copy(checkpoint.change, sizeof checkpoint.change, change->what);
    checkpoint.battlefield = change->battlefield;
    change->battlefield = NULL;
    journal_add_checkpoint(&match->journal, checkpoint);
}

static void hold_plugins(Match *match) {
    for (uint32_t i = 0; i < match->setup.roster_count; i++) {
        held_plugins_add(&match->held, &match->places, match->roster->files[i].folder.text);
    }
    Path home = match->map.home;
    if (home.text[0] != '\0') {
        held_plugins_add(&match->held, &match->places, home.text);
        text_copy(match->map.home.text, sizeof home.text,
                  held_plugins_path(&match->held, home.text));
    }
}

void handover_adopt(Handover *handover, Match *match) {
    Change *change = &handover->change;
    worker_end(match->worker);
    match->worker = handover->worker;
    handover->worker = NULL;

    bool is_new = adopt_description(match, worker_description(match->worker));
    match->revision += is_new || change->roster;
    if (change->roster) {
        roster_free(match->roster);
        match->roster = change->roster;
        change->roster = NULL;
    }
    match->setup = match->roster->setup;
    hold_plugins(match);
    interpreter_keep_up(match);
    if (change->battlefield) {
        adopt_battlefield(match, change->battlefield);
    }
    if (is_new || !recovery_is_under_way(match)) {
        snapshot_copy(&match->snapshot, &handover->snapshot);
        interpret_snapshot(match);
    }
    match->watch_changed = true;

    match->tick = handover->loaded.tick;
    match->is_over = handover->snapshot.outcome != OUTCOME_RUNNING;
    match->unranked |= change->what[0] != '\0';
    supervisor_set_present(match, handover->loaded.state);
    handover->loaded.state = (Bytes){0};
    if (change->what[0] != '\0' || match->journal.checkpoints.count == 0) {
        record(match, change);
    }
}

Handover *handover_prepare(const Match *match, const Checkpoint *from, Change change,
                           Error *error) {
    Handover *handover = handover_begin(match, from, change);
    if (handover_wait(handover, INFINITY) == PROGRESS_READY) {
        return handover;
    }
    *error = handover->error;
    handover_free(handover);
    return NULL;
}

bool handover_now(Match *match, Change change, Error *error) {
    Handover *handover = handover_prepare(match, &match->present, change, error);
    if (!handover) {
        return false;
    }
    handover_adopt(handover, match);
    handover_free(handover);
    driver_refresh(match);
    return true;
}
