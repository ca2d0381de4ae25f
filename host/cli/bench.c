#include "cli/bench.h"

#include "cli/verb.h"

#define MIN_ENEMIES 50
#define MAX_ENEMIES 1000000
#define SIEGE_ENEMIES 10000
#define FRAME_ENEMIES 300
#define MAX_FRAME_ENEMIES 3000 /* a snapshot must have room for them all */
#define TICKS_INTO_WAVE (10 * CINDER_TICKS_PER_SECOND)

static const char HELP[] =
    "Usage: cinder bench siege|swap|frame [OPTION...]\n"
    "\n"
    "Times a workload through the confined worker, and prints its figures as JSON.\n"
    "\n"
    "  siege              the CPU time of a tick, as enemies walk lanes while towers fire\n"
    "                     missiles that damage and slow\n"
    "  swap               in the middle of an ordinary match: the time from a finished library to\n"
    "                     the first tick on it, and what checkpoints and hashes cost\n"
    "  frame              the CPU time of drawing a crowded battle at 1280x720, with no GPU\n"
    "\n"
    "  --enemies N        for siege: from 50 to 1000000; default: 10000\n"
    "                     for frame: from 50 to 3000, all in view; default: 300\n"
    "  --effects QUALITY  for frame: low, medium or high; default: high\n"
    "  --hero ID          for swap and frame; default: the first\n"
    "  --screenshot FILE  for frame: save the last one as a PNG\n"
    "  --seed N           default: 1\n"
    "  --unconfined       run plugins with all your rights, for sanitizers and debuggers\n";

static int compare_times(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

double percentile_ms(uint32_t *times, uint32_t count, uint32_t percent) {
    qsort(times, count, sizeof *times, compare_times);
    uint32_t nanoseconds = times[count * percent / 100 - 1];
    return nanoseconds / 1e6;
}

bool bench_is_running(const Match *match, Error *error) {
    const Fault *fault = match_fault(match);
    return match_snapshot(match)->outcome == OUTCOME_RUNNING ||
           fail(error, "the match stopped: %s", fault ? fault->summary.text : "it ended early");
}

Match *bench_start_midway(const Catalogue *catalogue, const BenchOptions *options, Error *error) {
    MatchOptions asked = {.hero = options->hero,
                          .difficulty = CINDER_NORMAL,
                          .seed = options->seed,
                          .bot = BOT_EXPERT};
    Match *match = match_start(catalogue, &asked, error);
    if (!match) {
        return NULL;
    }
    const Snapshot *snapshot = match_snapshot(match);
    while (bench_is_running(match, error) && snapshot->wave <= snapshot->wave_count / 2) {
        match_run_to(match, snapshot->tick + CINDER_TICKS_PER_SECOND);
    }
    match_run_to(match, snapshot->tick + TICKS_INTO_WAVE);
    if (!bench_is_running(match, error)) {
        match_end(match);
        return NULL;
    }
    return match;
}

typedef struct Workload {
    const char *name;
    bool (*measure)(const Places *places, const BenchOptions *options, Error *error);
    int64_t enemies, most_enemies; /* 0 if it takes no number */
    bool has_hero, is_drawn;
} Workload;

static const Workload workloads[] = {
    {"siege", bench_siege, SIEGE_ENEMIES, MAX_ENEMIES, false, false},
    {"swap", bench_swap, 0, 0, true, false},
    {"frame", bench_frame, FRAME_ENEMIES, MAX_FRAME_ENEMIES, true, true}};

static const Workload *choose_workload(Arguments *arguments, const BenchOptions *options) {
    const char *name = arguments_word(arguments);
    const Workload *workload = NULL;
    for (size_t i = 0; name && i < COUNT_OF(workloads); i++) {
        workload = text_equal(name, workloads[i].name) ? &workloads[i] : workload;
    }
    if (!workload) {
        arguments_reject(arguments, "expected `cinder bench siege`, `swap` or `frame`");
    } else if (options->enemies > 0 && workload->most_enemies == 0) {
        arguments_reject(arguments, "--enemies is only for `cinder bench siege` and `frame`");
    } else if (options->enemies > workload->most_enemies) {
        arguments_reject(arguments, "`cinder bench %s` takes at most %d enemies", name,
                         (int)workload->most_enemies);
    } else if (options->hero && !workload->has_hero) {
        arguments_reject(arguments, "--hero is only for `cinder bench swap` and `frame`");
    } else if (options->effects >= 0 && !workload->is_drawn) {
        arguments_reject(arguments, "--effects is only for `cinder bench frame`");
    } else if (options->screenshot && !workload->is_drawn) {
        arguments_reject(arguments, "--screenshot is only for `cinder bench frame`");
    }
    return workload;
}

static Status run(Arguments *arguments, Error *error) {
    static const char *const qualities[] = {
        [EFFECTS_LOW] = "low", [EFFECTS_MEDIUM] = "medium", [EFFECTS_HIGH] = "high"};
    BenchOptions options = {0};
    options.effects = arguments_choice(arguments, "--effects", qualities, COUNT_OF(qualities), -1);
    options.enemies = arguments_number(arguments, "--enemies", MIN_ENEMIES, MAX_ENEMIES, 0);
    options.seed = (uint64_t)arguments_number(arguments, "--seed", 0, INT64_MAX, 1);
    options.unconfined = arguments_flag(arguments, "--unconfined");
    options.hero = arguments_text(arguments, "--hero");
    options.screenshot = arguments_text(arguments, "--screenshot");
    arguments_flag(arguments, "--json"); /* it prints nothing else */
    const Workload *workload = choose_workload(arguments, &options);
    if (!arguments_finish(arguments) || !workload) {
        return STATUS_USAGE;
    }
    options.enemies = options.enemies > 0 ? options.enemies : workload->enemies;
    Places places;
    bool measured = places_find(&places, error) && workload->measure(&places, &options, error);
    return measured ? STATUS_DONE : STATUS_FAILED;
}

const Verb bench_verb = {"bench", "time the simulation, a swap or a frame", HELP, run};
