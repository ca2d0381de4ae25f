#include <stdio.h>

#include "cli/options.h"
#include "cli/sim_result.h"
#include "cli/verb.h"
#include "front/front.h"
#include "os/process.h"

#define MAX_SEEDS 100000
#define LAST_TICK ((int32_t)CINDER_MAX_TICKS)

static const char HELP[] =
    "Usage: cinder sim [OPTION...]\n"
    "\n"
    "Has a bot play a match flat out, with no window. It exits 0 whoever wins.\n"
    "\n" MATCH_OPTIONS_HELP "  --seed N           default: 1\n"
    "  --bot WORD         idle, novice or expert; default: expert\n" PLUGIN_OPTIONS_HELP
    "  --ticks N          stop at this tick; there are 60 to a second\n"
    "  --screenshot FILE  draw the match as a PNG when it stops\n"
    "  --seeds N          play N matches, from --seed upwards, and give the win rate\n"
    "  --json             print the result as one JSON object\n";

typedef struct Sim {
    MatchOptions match;
    int32_t last_tick;
    const char *screenshot;
    int32_t seeds; /* 0 for one match, reported alone */
    bool json;
} Sim;

static Sim take_sim_options(Arguments *arguments) {
    Sim sim = {.match = take_match_options(arguments, BOT_EXPERT)};
    sim.match.seed = (uint64_t)arguments_number(arguments, "--seed", 0, INT64_MAX, 1);
    sim.last_tick = (int32_t)arguments_number(arguments, "--ticks", 0, LAST_TICK, LAST_TICK);
    sim.screenshot = arguments_text(arguments, "--screenshot");
    sim.seeds = (int32_t)arguments_number(arguments, "--seeds", 1, MAX_SEEDS, 0);
    sim.json = arguments_flag(arguments, "--json");
    if (sim.seeds > 0 && sim.screenshot) {
        arguments_reject(arguments, "--screenshot draws one match, so it cannot go with --seeds");
    }
    if (sim.seeds > 0 && sim.match.seed + (uint64_t)sim.seeds - 1 > INT64_MAX) {
        arguments_reject(arguments, "--seeds would run past the largest seed");
    }
    return sim;
}

/* Otherwise a match would be played without a plugin that was asked for, and nobody told. */
static void warn_of_refused_plugins(const Catalogue *catalogue) {
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        if (!entry->description) {
            print_problem("playing without %s: %s", entry->manifest.id, entry->refusal.text);
        }
    }
}

static bool play(const Catalogue *catalogue, const Sim *sim, uint32_t number, SimResult *result,
                 Error *error) {
    MatchOptions options = sim->match;
    options.seed += number;
    Match *match = match_start(catalogue, &options, error);
    if (!match) {
        return false;
    }
    match_run_to(match, sim->last_tick);
    *result = sim_result_of(match);
    bool done =
        !sim->screenshot || front_screenshot(&catalogue->places, match, sim->screenshot, error);
    match_end(match);
    return done;
}

static bool play_one(const Catalogue *catalogue, const Sim *sim, Error *error) {
    SimResult result;
    if (!play(catalogue, sim, 0, &result, error)) {
        return false;
    }
    if (sim->json) {
        print_json(sim_result_as_json(&result));
    } else {
        sim_result_print(&result);
    }
    return true;
}

static bool play_many(const Catalogue *catalogue, const Sim *sim, Error *error) {
    json_t *results = json_array();
    int32_t victories = 0;
    for (int32_t i = 0; i < sim->seeds; i++) {
        SimResult result;
        if (!play(catalogue, sim, (uint32_t)i, &result, error)) {
            json_decref(results);
            return false;
        }
        victories += result.outcome == OUTCOME_VICTORY;
        json_array_append_new(results, sim_result_as_json(&result));
        if (!sim->json) {
            sim_result_print_line(&result);
        } else if (process_has_terminal()) {
            fprintf(stderr, "%d of %d%s", i + 1, sim->seeds, i + 1 < sim->seeds ? "\r" : "\n");
        }
    }
    double rate = (double)victories / sim->seeds;
    if (sim->json) {
        print_json(json_pack("{si si sf sO}", "matches", sim->seeds, "victories", victories,
                             "win_rate", rate, "results", results));
    } else {
        printf("The bot won %d of %d (%.0f%%).\n", victories, sim->seeds, 100 * rate);
    }
    json_decref(results);
    return true;
}

static Status run(Arguments *arguments, Error *error) {
    PluginFolders folders;
    CatalogueOptions options = take_plugin_options(arguments, &folders);
    Sim sim = take_sim_options(arguments);
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    Places places;
    if (!places_find(&places, error)) {
        return STATUS_FAILED;
    }
    Catalogue *catalogue = catalogue_scan(&places, &options);
    bool done =
        sim.seeds > 0 ? play_many(catalogue, &sim, error) : play_one(catalogue, &sim, error);
    if (done) {
        warn_of_refused_plugins(catalogue);
    }
    catalogue_free(catalogue);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Verb sim_verb = {"sim", "have a bot play a match, with no window", HELP, run};
