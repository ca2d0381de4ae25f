#include <math.h>
#include <string.h>

#include "content/likeness.h"
#include "tools/check/trials/trial.h"

/* Batches grow while they stay this quick, so that a slow plugin cannot overshoot its allowance. */
#define FIRST_BATCH 16
#define LARGEST_BATCH 1024
#define QUICK_BATCH_SECONDS 0.05

/* A plugin that runs unconfined is likely to be under sanitizers, and so many times slower. */
#define SANITIZERS_TOLL 10

static uint16_t own_place(const Run *run) {
    const Roster *roster = run->scenario->roster;
    const RosterFiles *files = roster_find(roster, run->trial->plugin->manifest.id);
    return files ? (uint16_t)(files - roster->files) : MAX_ROSTER;
}

/* One call in one callback is told once, whatever figures it was given each time. */
static void report_mistake(Run *run, const char *text) {
    char call[REMARK_SIZE];
    size_t length = 0;
    for (const char *letter = text; *letter; letter++) {
        if (!strchr("0123456789.-", *letter)) {
            call[length++] = *letter;
        }
    }
    call[length] = '\0';
    if (!trial_is_first(run->trial, "mistake", call)) {
        return;
    }
    if (strstr(text, UNLISTED_ADVICE)) {
        findings_add(&run->trial->judgement->verdict.reasons, "a call that can never work: %s",
                     text);
    } else {
        findings_add(
            &run->trial->judgement->verdict.warnings,
            "a mistaken call, which did nothing, while %s: %s. Test for that before the call",
            run->doing.text, text);
    }
}

static void heed_remarks(Run *run) {
    const Remarks *remarks = worker_remarks(run->worker);
    for (const Remark *remark = remarks->items; remark < remarks->items + remarks->count;
         remark++) {
        bool is_own = remark->plugin == own_place(run);
        if (remark->kind == REMARK_REFUSAL) {
            text_copy(run->refusal, sizeof run->refusal, remark->text);
        } else if (remark->kind == REMARK_MISTAKE && is_own) {
            report_mistake(run, remark->text);
        } else if (remark->kind == REMARK_UNDECLARED && is_own) {
            findings_add(&run->trial->judgement->verdict.reasons,
                         "%s, so every save and swap loses it; add a CINDER_FIELD for it",
                         remark->text);
        }
    }
}

static bool can_play(const char *folder, const char *assets, const char *name) {
    Path path = asset_path(folder, "sounds", name, "json");
    if (!folder_holds(folder, path.text)) {
        return false;
    }
    PatchSet *set = memory_new(1, sizeof *set);
    Error ignored; /* one that is broken has been reported as that */
    bool plays = !patches_read(path.text, set, &ignored) ||
                 !patches_borrow(set, path.text, folder, assets, &ignored) ||
                 set->patches[SOUND_PLAY].given;
    free(set);
    return plays;
}

static void require_named_asset(const Run *run, const Cue *cue) {
    Trial *trial = run->trial;
    Findings *reasons = &trial->judgement->verdict.reasons;
    const char *folder = trial->plugin->folder.text;
    const char *assets = trial->options->places.assets.text;
    const char *name = cue->text;
    if (cue->kind != CUE_SOUND) {
        if (!reasons->has_more && trial_is_first(trial, "look", name) &&
            !has_look(asset_home(folder, assets, name), name)) {
            findings_add(reasons, "its code shows the look \"%s\" while %s; %s", name,
                         run->doing.text, missing_look_advice(folder, assets, name, true).text);
        }
    } else if (trial_is_first(trial, "sound", name) && !can_play(folder, assets, name) &&
               !can_play(assets, assets, name)) {
        findings_add(
            reasons,
            "its code plays the sound \"%s\" while %s; add sounds/%s.json, with a \"play\"", name,
            run->doing.text, name);
    }
}

static void heed_cues(Run *run, const Report *report) {
    const DefinitionInfo *definitions = worker_description(run->worker)->definitions;
    uint16_t place = own_place(run);
    const char *topic =
        run->scenario->roster->setup.bot == BOT_NONE ? TOPIC_CAST : TOPIC_CAST_IN_SIEGE;
    for (const Cue *cue = report->cues; cue < report->cues + report->cue_count; cue++) {
        if (cue->kind == CUE_CAST && definitions[cue->definition].plugin == place) {
            trial_is_first(run->trial, topic, definitions[cue->definition].id);
        } else if ((cue->kind == CUE_LOOK || cue->kind == CUE_LINE || cue->kind == CUE_SOUND) &&
                   cue->detail == place) {
            require_named_asset(run, cue);
        }
    }
}

/* Returns whether the worker answered. */
static bool await(Run *run) {
    run->has_failed = worker_wait(run->worker, INFINITY) == WORKER_FAILED;
    heed_remarks(run); /* first, since a mistaken call is often why it crashed */
    if (run->has_failed) {
        trial_report_fault(run->trial, run->doing.text, worker_fault(run->worker));
    }
    return !run->has_failed;
}

Worker *scenario_worker(const Trial *trial, const Scenario *scenario, const Step *step,
                        Error *error) {
    Checkpoint checkpoint = {0};
    Origin origin = {.battlefield = scenario->map.battlefield};
    if (step) {
        checkpoint = (Checkpoint){.tick = step->ended_at, .state = step->state};
        origin.checkpoint = &checkpoint;
    }
    return worker_start(&trial->catalogue->places, scenario->roster, origin,
                        (Oversight){.log_name = "trials.log", .continues_log = true}, error);
}

void run_start(Run *run) {
    Error error;
    run->batch = FIRST_BATCH;
    run->worker = scenario_worker(run->trial, run->scenario, NULL, &error);
    if (run->worker) {
        run->cpu_at_start = await(run) ? worker_cpu_seconds(run->worker) : 0;
        return;
    }
    run->has_failed = true;
    findings_add(&run->trial->judgement->verdict.reasons, "it could not be tried: %s", error.text);
}

void run_end(Run *run) {
    worker_end(run->worker);
    for (uint32_t i = 0; i < run->steps.count; i++) {
        free(run->steps.items[i].state.data);
    }
    free(run->steps.items);
}

bool run_was_cut_short(const Run *run) {
    double leeway = run->scenario->roster->confinement == CONFINEMENT_OFF ? SANITIZERS_TOLL : 1;
    return !run->is_over && run->cpu_at_start + run->cpu_seconds > run->cpu_allowance * leeway;
}

bool run_goes_on(const Run *run) {
    return !run->has_failed && !run->is_over && !run_was_cut_short(run);
}

const Snapshot *run_snapshot(const Run *run) {
    return &worker_report(run->worker)->snapshot;
}

Advance step_advance(const Step *step) {
    const CinderVec drill_field = {DRILL_WIDTH * CINDER_CELL_SIZE, DRILL_HEIGHT * CINDER_CELL_SIZE};
    return (Advance){
        .ticks = step->ticks,
        .drill = step->drill,
        .wants_hash = true,
        .watch = {.on = true, .bottom_right = drill_field},
    };
}

static void ask(Run *run, Drill drill, int32_t most_ticks, bool wants_checkpoint) {
    Step step = {.drill = drill, .ticks = min_int(most_ticks, run->batch)};
    Advance advance = step_advance(&step);
    advance.wants_checkpoint = wants_checkpoint;
    advance.wants_hash = run->is_rehearsal;
    advance.watch.on = run->is_rehearsal;
    if (run->is_rehearsal) {
        LIST_PUSH(run->steps, step);
    }
    worker_ask(run->worker, &advance);
}

void run_ask(Run *run, int32_t most_ticks) {
    ask(run, (Drill){0}, most_ticks, false);
}

/* By the whole batch, since timing each tick would cost more than most ticks do. */
static void count_time(Run *run, int32_t ticks) {
    double before = run->cpu_seconds;
    run->cpu_seconds = worker_cpu_seconds(run->worker) - run->cpu_at_start;
    if (run->cpu_seconds - before > QUICK_BATCH_SECONDS) {
        run->batch = max_int(run->batch / 2, 1);
    } else if (ticks == run->batch) {
        run->batch = min_int(run->batch * 4, LARGEST_BATCH);
    }
}

void run_take(Run *run) {
    if (!await(run)) {
        return;
    }
    const Report *report = worker_report(run->worker);
    count_time(run, report->snapshot.tick - run->tick);
    run->tick = report->snapshot.tick;
    run->is_over = report->snapshot.outcome != OUTCOME_RUNNING;
    heed_cues(run, report);
    if (run->is_rehearsal) {
        Step *step = &run->steps.items[run->steps.count - 1];
        step->ended_at = run->tick;
        step->hash = report->hash;
        step->state = worker_take_checkpoint(run->worker);
    }
}

void run_wait(Run *run, int32_t ticks) {
    int32_t goal = run->tick + ticks;
    while (run->tick < goal && run_goes_on(run)) {
        run_ask(run, goal - run->tick);
        run_take(run);
    }
}

void run_drill(Run *run, Drill drill, int32_t ticks) {
    int32_t goal = run->tick + ticks;
    text_copy(run->refusal, sizeof run->refusal, run_goes_on(run) ? "" : "The trial had ended");
    if (run_goes_on(run)) {
        ask(run, drill, ticks, false);
        run_take(run);
        run_wait(run, goal - run->tick);
    }
}

void run_mark_restart(Run *run) {
    if (run_goes_on(run)) {
        ask(run, (Drill){0}, 0, true);
        run_take(run);
    }
}
