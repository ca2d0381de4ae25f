#include <stdio.h>
#include <string.h>

#include <cinder/vec.h>

#include "cli/verb.h"
#include "match/match.h"

#define MIN_ENEMIES 50
#define MAX_ENEMIES 1000000
#define DEFAULT_ENEMIES 10000
#define WARMUP_TICKS 60
#define TIMED_TICKS 600

/* The field, which the workload's plugin fills according to its size. */
#define PIXELS_AN_ENEMY 32
#define ENEMIES_A_TOWER 50
#define LANE_GAP 128
#define LANE_SPREAD 24

static const char HELP[] =
    "Usage: cinder bench siege [OPTION...]\n"
    "\n"
    "Times the simulation, through the confined worker and an ordinary plugin: enemies walk lanes\n"
    "while towers fire missiles that damage and slow. Prints the CPU time of a tick as JSON.\n"
    "\n"
    "  --enemies N        from 50 to 1000000; default: 10000\n"
    "  --seed N           default: 1\n"
    "  --unconfined       run the plugin with all your rights, for sanitizers and debuggers\n";

static Battlefield *lay_out_field(int64_t enemies) {
    Battlefield *field = memory_new(1, sizeof *field);
    float side = (float)(PIXELS_AN_ENEMY * sqrt((double)enemies));
    field->width = (int32_t)(side + LANE_GAP) / CINDER_CELL_SIZE;
    field->height = field->width;
    memset(field->ground, CINDER_GROUND_FLAGS, (size_t)field->width * (size_t)field->height);
    field->lane_count = (uint32_t)ceilf(side / LANE_GAP - 0.5f);
    for (uint32_t lane = 0; lane < field->lane_count; lane++) {
        float y = ((float)lane + 0.5f) * LANE_GAP;
        field->lanes[lane] =
            (LaneSpec){.first_point = field->point_count, .point_count = 2, .spread = LANE_SPREAD};
        field->points[field->point_count++] = cinder_vec(0, y);
        field->points[field->point_count++] = cinder_vec(side, y);
    }
    return field;
}

static int compare_times(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static double percentile_ms(const uint32_t *sorted, int percent) {
    uint32_t nanoseconds = sorted[TIMED_TICKS * percent / 100 - 1];
    return nanoseconds / 1e6;
}

static double per_tick(uint64_t before, uint64_t after) {
    return (double)(after - before) / TIMED_TICKS;
}

static bool measure(Match *match, int64_t enemies, Error *error) {
    uint32_t nanoseconds[TIMED_TICKS];
    match_run_to(match, WARMUP_TICKS);
    Tally before = match_snapshot(match)->tally;
    if (match_time_ticks(match, TIMED_TICKS, nanoseconds) < TIMED_TICKS) {
        const Fault *fault = match_fault(match);
        return fail(error, "the workload stopped: %s",
                    fault ? fault->summary.text : "it ended early");
    }
    Tally after = match_snapshot(match)->tally;
    qsort(nanoseconds, TIMED_TICKS, sizeof *nanoseconds, compare_times);
    print_json(json_pack(
        "{sI sI sf sf sf sf sf}", "enemies", (json_int_t)match_snapshot(match)->foes_left, "towers",
        (json_int_t)(enemies / ENEMIES_A_TOWER), "tick_ms_median", percentile_ms(nanoseconds, 50),
        "tick_ms_p99", percentile_ms(nanoseconds, 99), "shots_per_tick",
        per_tick(before.casts, after.casts), "hits_per_tick", per_tick(before.hits, after.hits),
        "kills_per_tick", per_tick(before.kills, after.kills)));
    return true;
}

static Status run(Arguments *arguments, Error *error) {
    int64_t enemies =
        arguments_number(arguments, "--enemies", MIN_ENEMIES, MAX_ENEMIES, DEFAULT_ENEMIES);
    Sandbox sandbox = {.seed = (uint64_t)arguments_number(arguments, "--seed", 0, INT64_MAX, 1)};
    sandbox.unconfined = arguments_flag(arguments, "--unconfined");
    arguments_flag(arguments, "--json"); /* it prints nothing else */
    const char *workload = arguments_word(arguments);
    if (!workload || !text_equal(workload, "siege")) {
        arguments_reject(arguments, "expected `cinder bench siege`");
    }
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    Places places;
    if (!places_find(&places, error)) {
        return STATUS_FAILED;
    }

    Path folder = path_join(places.assets.text, "bench/siege");
    Battlefield *field = lay_out_field(enemies);
    sandbox.plugin_folder = folder.text;
    sandbox.battlefield = field;
    Match *match = match_start_sandbox(&places, &sandbox, error);
    free(field);
    if (!match) {
        return STATUS_FAILED;
    }
    bool measured = measure(match, enemies, error);
    match_end(match);
    return measured ? STATUS_DONE : STATUS_FAILED;
}

const Verb bench_verb = {"bench", "time the simulation", HELP, run};
