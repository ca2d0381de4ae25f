#include <string.h>

#include <cinder/vec.h>

#include "cli/bench.h"
#include "cli/verb.h"
#include "match/match.h"

#define WARMUP_TICKS 60
#define TIMED_TICKS 600

/* The field, which the workload's plugin fills according to its size. */
#define PIXELS_AN_ENEMY 32
#define ENEMIES_A_TOWER 50
#define LANE_GAP 128
#define LANE_SPREAD 24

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
    print_json(json_pack(
        "{sI sI sf sf sf sf sf}", "enemies", (json_int_t)match_snapshot(match)->foes_left, "towers",
        (json_int_t)(enemies / ENEMIES_A_TOWER), "tick_ms_median",
        percentile_ms(nanoseconds, TIMED_TICKS, 50), "tick_ms_p99",
        percentile_ms(nanoseconds, TIMED_TICKS, 99), "shots_per_tick",
        per_tick(before.casts, after.casts), "hits_per_tick", per_tick(before.hits, after.hits),
        "kills_per_tick", per_tick(before.kills, after.kills)));
    return true;
}

bool bench_siege(const Places *places, const BenchOptions *options, Error *error) {
    Path folder = path_join(places->assets.text, "bench/siege");
    Battlefield *field = lay_out_field(options->enemies);
    Sandbox sandbox = {folder.text, field, options->seed, options->unconfined};
    Match *match = match_start_sandbox(places, &sandbox, error);
    free(field);
    bool measured = match && measure(match, options->enemies, error);
    match_end(match);
    return measured;
}
