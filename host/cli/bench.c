#include "cli/bench.h"

#include "cli/verb.h"

#define MIN_ENEMIES 50
#define MAX_ENEMIES 1000000
#define DEFAULT_ENEMIES 10000

static const char HELP[] =
    "Usage: cinder bench siege|swap [OPTION...]\n"
    "\n"
    "Times a workload through the confined worker, and prints its figures as JSON.\n"
    "\n"
    "  siege              the CPU time of a tick, as enemies walk lanes while towers fire\n"
    "                     missiles that damage and slow\n"
    "  swap               in the middle of an ordinary match: the time from a finished library to\n"
    "                     the first tick on it, and what checkpoints and hashes cost\n"
    "\n"
    "  --enemies N        for siege: from 50 to 1000000; default: 10000\n"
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

static Status run(Arguments *arguments, Error *error) {
    BenchOptions options = {0};
    options.enemies = arguments_number(arguments, "--enemies", MIN_ENEMIES, MAX_ENEMIES, 0);
    options.seed = (uint64_t)arguments_number(arguments, "--seed", 0, INT64_MAX, 1);
    options.unconfined = arguments_flag(arguments, "--unconfined");
    arguments_flag(arguments, "--json"); /* it prints nothing else */
    const char *workload = arguments_word(arguments);
    bool is_swap = workload && text_equal(workload, "swap");
    if (!is_swap && !(workload && text_equal(workload, "siege"))) {
        arguments_reject(arguments, "expected `cinder bench siege` or `cinder bench swap`");
    } else if (is_swap && options.enemies > 0) {
        arguments_reject(arguments, "--enemies is only for `cinder bench siege`");
    }
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    options.enemies = options.enemies > 0 ? options.enemies : DEFAULT_ENEMIES;
    Places places;
    bool measured = places_find(&places, error) &&
                    (is_swap ? bench_swap : bench_siege)(&places, &options, error);
    return measured ? STATUS_DONE : STATUS_FAILED;
}

const Verb bench_verb = {"bench", "time the simulation, or a swap", HELP, run};
