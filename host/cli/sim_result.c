#include "cli/sim_result.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "cli/members.h"
#include "cli/verb.h"
#include "match/replay.h"
#include "protocol/names.h"

static json_t *report_faults(Match *match, const Places *places) {
    json_t *faults = json_array();
    uint32_t count = match_journal(match)->faults.count;
    for (uint32_t i = 0; i < count; i++) {
        FaultFiles files = {0};
        Error error;
        if (count - i <= MAX_FAULT_REPORTS &&
            !replay_report_fault(match, i, places, &files, &error)) {
            print_problem("a fault's report was not written: %s", error.text);
            files = (FaultFiles){0};
        }
        json_t *fault = fault_as_json(&match_journal(match)->faults.items[i]);
        set_text(fault, "report", files.report.text);
        set_text(fault, "replay", files.replay.text);
        json_array_append_new(faults, fault);
    }
    return faults;
}

SimResult sim_result_of(Match *match, const Places *places, json_t *swaps) {
    uint64_t hash = match_hash(match);
    const Snapshot *snapshot = match_snapshot(match);
    const Fault *fault = match_fault(match);
    return (SimResult){
        .setup = *match_setup(match),
        .outcome = snapshot->outcome,
        .ticks = fault ? fault->tick : snapshot->tick,
        .wave = snapshot->wave,
        .wave_count = snapshot->wave_count,
        .gold = snapshot->gold,
        .hero_deaths = snapshot->hero_deaths,
        .objective_health = snapshot->objective.health,
        .objective_max_health = snapshot->objective.max_health,
        .tally = snapshot->tally,
        .hash = hash,
        .faults = report_faults(match, places),
        .swaps = swaps,
    };
}

void sim_result_free(SimResult *result) {
    json_decref(result->faults);
    json_decref(result->swaps);
}

json_t *sim_result_as_json(const SimResult *result) {
    json_t *object = json_object();
    set_text(object, "outcome", outcome_names[result->outcome]);
    set_number(object, "ticks", result->ticks);
    set_number(object, "wave", result->wave);
    set_hash(object, "hash", result->hash);
    json_object_set(object, "faults", result->faults);
    json_object_set(object, "swaps", result->swaps);

    set_setup(object, &result->setup);
    set_number(object, "waves", result->wave_count);
    set_number(object, "objective_health", (json_int_t)ceilf(result->objective_health));
    set_number(object, "hero_deaths", result->hero_deaths);
    set_number(object, "gold", result->gold);
    set_number(object, "kills", (json_int_t)result->tally.kills);
    set_number(object, "leaks", (json_int_t)result->tally.leaks);
    return object;
}

void sim_result_print_line(const SimResult *result) {
    int32_t seconds = result->ticks / CINDER_TICKS_PER_SECOND;
    printf("Seed %" PRIu64 ": %s at %d:%02d, wave %d of %d, objective %.0f/%.0f, hero deaths %d\n",
           result->setup.seed, outcome_names[result->outcome], seconds / 60, seconds % 60,
           result->wave, result->wave_count, (double)ceilf(result->objective_health),
           (double)result->objective_max_health, result->hero_deaths);
    for (size_t i = 0; i < json_array_size(result->swaps); i++) {
        puts(json_string_value(json_object_get(json_array_get(result->swaps, i), "summary")));
    }
    for (size_t i = 0; i < json_array_size(result->faults); i++) {
        const json_t *fault = json_array_get(result->faults, i);
        const char *report = json_string_value(json_object_get(fault, "report"));
        puts(json_string_value(json_object_get(fault, "summary")));
        if (report) {
            printf("Its report is %s\n", report);
        }
    }
}

void sim_result_print(const SimResult *result) {
    const Setup *setup = &result->setup;
    printf("The %s bot as %s", bot_names[setup->bot], setup->hero);
    if (setup->category[0] != '\0') {
        printf(" (%s)", setup->category);
    }
    printf(" on %s\n", difficulty_names[setup->difficulty]);
    sim_result_print_line(result);
    printf("Ticks %d, kills %" PRIu64 ", leaks %" PRIu64 ", gold %d, hash %016" PRIx64 "\n",
           result->ticks, result->tally.kills, result->tally.leaks, result->gold, result->hash);
}
