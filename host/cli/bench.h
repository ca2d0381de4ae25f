/* The workloads of `cinder bench`. Each prints its figures as JSON. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "front/settings/quality.h"
#include "match/match.h"

typedef struct BenchOptions {
    int64_t enemies;
    uint64_t seed;
    bool unconfined;
    int effects;                   /* an EffectsQuality, or -1 for a new player's */
    const char *hero, *screenshot; /* NULL for the first, and for none */
} BenchOptions;

bool bench_siege(const Places *places, const BenchOptions *options, Error *error);
bool bench_swap(const Places *places, const BenchOptions *options, Error *error);
bool bench_frame(const Places *places, const BenchOptions *options, Error *error);

/* An ordinary match that a bot has played to a little way into its middle wave. */
Match *bench_start_midway(const Catalogue *catalogue, const BenchOptions *options, Error *error);
/* If not, the error says why. */
bool bench_is_running(const Match *match, Error *error);

/* Of times in nanoseconds, which it sorts. */
double percentile_ms(uint32_t *times, uint32_t count, uint32_t percent);

#endif
