/* A match that is restarted from a checkpoint, in a fresh worker, must go on as if it had not been.
 * Whatever a plugin keeps outside its state blocks is lost there, and so shows. */
#include <math.h>

#include "tools/check/trials/trial.h"

/* A rehearsal's steps, taken again. */
typedef struct Replica {
    const Run *run;
    bool restarts;
    Worker *worker; /* NULL if none could be started */
    int32_t restarted_at;
} Replica;

static bool is_sound(const Replica *replica) {
    return replica->worker && worker_wait(replica->worker, INFINITY) == WORKER_IDLE;
}

static const Report *report_of(const Replica *replica) {
    return worker_report(replica->worker);
}

static bool advance(Replica *replica, Advance request) {
    if (is_sound(replica)) {
        worker_ask(replica->worker, &request);
    }
    return is_sound(replica);
}

static void restart_if_due(Replica *replica, uint32_t number) {
    const Step *before = number > 0 ? &replica->run->steps.items[number - 1] : NULL;
    if (!before || (replica->restarts && before->state.data)) {
        Error ignored;
        worker_end(replica->worker);
        replica->worker =
            scenario_worker(replica->run->trial, replica->run->scenario, before, &ignored);
        replica->restarted_at = before ? before->ended_at : 0;
    }
}

static bool take_step(Replica *replica, uint32_t number) {
    restart_if_due(replica, number);
    return advance(replica, step_advance(&replica->run->steps.items[number]));
}

static bool agree(Replica pair[2]) {
    return is_sound(&pair[0]) && is_sound(&pair[1]) &&
           report_of(&pair[0])->hash == report_of(&pair[1])->hash;
}

/* These two stop where the pair first disagree, and return whether they did. */
static bool part_within_step(Replica pair[2], uint32_t number) {
    const Step *step = &pair[0].run->steps.items[number];
    Advance request = step_advance(step);
    request.ticks = 0;
    restart_if_due(&pair[0], number);
    restart_if_due(&pair[1], number);
    for (int32_t done = 0; done <= step->ticks; done++) {
        advance(&pair[0], request);
        advance(&pair[1], request);
        if (!agree(pair)) {
            return true;
        }
        if (report_of(&pair[0])->snapshot.tick >= step->ended_at) {
            break;
        }
        request.drill = (Drill){0};
        request.ticks = 1;
    }
    return false;
}

static bool part_by_step(Replica pair[2], uint32_t suspect) {
    for (uint32_t number = 0; number < suspect; number++) {
        take_step(&pair[0], number);
        take_step(&pair[1], number);
        if (!agree(pair)) {
            return true;
        }
    }
    return part_within_step(pair, suspect);
}

/* For a pair that disagree: "at tick 7, X is 1 against 2", or how one of them failed. */
static Error describe_difference(Replica pair[2]) {
    Error words = {"in a way that cannot be shown"};
    if (is_sound(&pair[0]) && advance(&pair[1], (Advance){.wants_checkpoint = true})) {
        error_set(&words, "at tick %d", report_of(&pair[0])->snapshot.tick);
        Bytes state = worker_take_checkpoint(pair[1].worker);
        worker_compare(pair[0].worker, &state);
        free(state.data);
    }
    for (int i = 0; i < 2; i++) {
        if (!is_sound(&pair[i])) {
            if (pair[i].worker) {
                error_set(&words, "by a fault (%s)", worker_fault(pair[i].worker)->summary.text);
            }
            return words;
        }
    }
    const Remarks *remarks = worker_remarks(pair[0].worker);
    const char *joint = ", where ";
    for (uint32_t i = 0; i < remarks->count; i++) {
        if (remarks->items[i].kind == REMARK_DIFFERENCE) {
            error_set(&words, "%s%s%s", words.text, joint, remarks->items[i].text);
            joint = ", and ";
        }
    }
    return words;
}

static void report_chance(const Run *run, const char *difference) {
    findings_add(&run->trial->judgement->verdict.reasons,
                 "it is not deterministic: two runs of one match, while %s, first differ %s. Use "
                 "no clock, address, uninitialised memory or random number but the game's",
                 run->doing.text, difference);
}

static void report_hidden_state(const Run *run, int32_t restarted_at, const char *difference) {
    const char *globals = run->trial->globals;
    findings_add(&run->trial->judgement->verdict.reasons,
                 "it keeps state that saves and swaps lose: while %s, an unbroken run and one "
                 "restarted from a checkpoint at tick %d first differ %s. Keep all that changes in "
                 "a state block, and declare each member with CINDER_FIELD%s%s",
                 run->doing.text, restarted_at, difference,
                 globals[0] ? ". Its globals that can change: " : "", globals);
}

/* Returns whether the two sorts of run were seen to differ. */
static bool diagnose_with(const Run *run, uint32_t suspect, bool restarts) {
    Replica pair[2] = {{.run = run}, {.run = run, .restarts = restarts}};
    bool differ = part_by_step(pair, suspect);
    if (differ && restarts) {
        report_hidden_state(run, pair[1].restarted_at, describe_difference(pair).text);
    } else if (differ) {
        report_chance(run, describe_difference(pair).text);
    }
    worker_end(pair[0].worker);
    worker_end(pair[1].worker);
    return differ;
}

static void diagnose(const Run *run, uint32_t suspect) {
    if (!diagnose_with(run, suspect, false) && !diagnose_with(run, suspect, true)) {
        Error difference;
        error_set(&difference, "by tick %d, though not every time",
                  run->steps.items[suspect].ended_at);
        report_chance(run, difference.text);
    }
}

void run_again(const Run *run) {
    Trial *trial = run->trial;
    if (run->has_failed || trial->has_diverged) {
        return;
    }
    Replica replica = {.run = run, .restarts = true};
    for (uint32_t number = 0; number < run->steps.count && !trial->has_diverged; number++) {
        const Step *step = &run->steps.items[number];
        trial->restarts += step->state.data != NULL;
        if (!take_step(&replica, number) || report_of(&replica)->hash != step->hash) {
            trial->has_diverged = true;
            diagnose(run, number);
        }
    }
    worker_end(replica.worker);
}
