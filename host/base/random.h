/* A stream of random numbers (SplitMix64). Any value is a good seed. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/hash.h"

typedef struct Random {
    uint64_t state;
} Random;

static inline uint32_t random_bits(Random *random) {
    random->state += HASH_GOLDEN_STEP;
    return (uint32_t)(hash_scramble(random->state) >> 32);
}

/* At least 0, and below 1. */
static inline float random_share(Random *random) {
    return (float)(random_bits(random) >> 8) * 0x1p-24f;
}

static inline uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)(((uint64_t)random_bits(random) * limit) >> 32);
}

static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * random_share(random);
}

#endif
