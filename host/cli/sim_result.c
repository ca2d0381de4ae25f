#include "cli/sim_result.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "protocol/names.h"

SimResult sim_result_of(Match *match) {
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
        .fault = fault ? *fault : (Fault){0},
    };
}

static void set_text(json_t *object, const char *key, const char *text) {
    json_object_set_new(object, key, text[0] != '\0' ? json_string(text) : json_null());
}

static void set_number(json_t *object, const char *key, json_int_t number) {
    json_object_set_new(object, key, json_integer(number));
}

static json_t *fault_as_json(const Fault *fault) {
    json_t *object = json_object();
    set_text(object, "plugin", fault->plugin);
    set_text(object, "kind", fault->hang ? "hang" : "crash");
    set_text(object, "callback", fault->callback);
    set_number(object, "tick", fault->tick);
    set_text(object, "definition", fault->definition);
    set_text(object, "summary", fault->summary.text);
    return object;
}

json_t *sim_result_as_json(const SimResult *result) {
    char hash[sizeof "0123456789abcdef"];
    text_format(hash, sizeof hash, "%016" PRIx64, result->hash);
    json_t *faults = json_array();
    if (result->outcome == OUTCOME_HALTED) {
        json_array_append_new(faults, fault_as_json(&result->fault));
    }

    json_t *object = json_object();
    set_text(object, "outcome", outcome_names[result->outcome]);
    set_number(object, "ticks", result->ticks);
    set_number(object, "wave", result->wave);
    set_text(object, "hash", hash);
    json_object_set_new(object, "faults", faults);
    json_object_set_new(object, "swaps", json_array());

    set_text(object, "hero", result->setup.hero);
    set_text(object, "category", result->setup.category);
    set_text(object, "difficulty", difficulty_names[result->setup.difficulty]);
    set_text(object, "bot", bot_names[result->setup.bot]);
    set_number(object, "seed", (json_int_t)result->setup.seed);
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
    if (result->outcome == OUTCOME_HALTED) {
        puts(result->fault.summary.text);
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
