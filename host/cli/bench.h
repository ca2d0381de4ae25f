/* The workloads of `cinder bench`. Each prints its figures as JSON. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "match/places.h"

typedef struct BenchOptions {
    int64_t enemies;
    uint64_t seed;
    bool unconfined;
} BenchOptions;

bool bench_siege(const Places *places, const BenchOptions *options, Error *error);
bool bench_swap(const Places *places, const BenchOptions *options, Error *error);

/* Of times in nanoseconds, which it sorts. */
double percentile_ms(uint32_t *times, uint32_t count, uint32_t percent);

#endif
