/* Randomness and maths that give the same bits on every platform.
 *
 * The C library's `rand`, `sinf`, `powf`, `expf` and `qsort` do not, and would make a match differ
 * between machines. Draw at most one random number in an expression: compilers order them freely.
 */
#ifndef CINDER_MATHS_H
#define CINDER_MATHS_H

#include "types.h"

#define CINDER_PI 3.14159265358979323846f
#define CINDER_MAX_SORT_BYTES (1 << 24)

typedef struct CinderMathsApi {
    uint32_t size;

    /* From the match's stream: at least 0, and below 1. */
    float (*random)(CinderGame *game);
    /* From the match's stream: at least 0, and below `limit`, which must be above 0. */
    uint32_t (*random_below)(CinderGame *game, uint32_t limit);

    float (*sin)(float angle);
    float (*cos)(float angle);
    float (*atan2)(float y, float x);
    float (*exp)(float power);
    /* NaN when `base` is negative. */
    float (*pow)(float base, float power);

    /* Like `qsort`, but items that compare equal keep their order. */
    bool (*sort)(CinderGame *game, void *items, uint32_t count, uint32_t item_size,
                 int (*compare)(const void *a, const void *b));
} CinderMathsApi;

#endif
