/* A quick 64-bit hash that is the same on every platform. It is no defence against forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdint.h>

/* SplitMix64's finaliser: every bit of the input reaches every bit of the output. */
static inline uint64_t hash_scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

#define HASH_GOLDEN_STEP UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_scramble(hash + HASH_GOLDEN_STEP + value);
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    }
    return hash_add(hash, 0);
}

#endif
