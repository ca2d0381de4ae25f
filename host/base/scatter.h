/* The forest generator: scatters things of several kinds over an area. The same plan gives the same
 * result on every platform, in time and memory that grow in step with its count. */
#ifndef BASE_SCATTER_H
#define BASE_SCATTER_H

#include "base/maths.h"
#include "base/memory.h"

#define MAX_SCATTER_KINDS 16

typedef struct ScatterPlan {
    const CinderVec *corners; /* of the area: a polygon, which need not be convex */
    uint32_t corner_count;
    float gap;                          /* the least distance between two; at least 1 */
    uint32_t count;                     /* there are fewer if no room is found for so many */
    uint32_t shares[MAX_SCATTER_KINDS]; /* the ratio of the kinds */
    uint64_t seed;
    /* May refuse a place to a kind. NULL allows the whole area. */
    bool (*allows)(const void *context, CinderVec at, uint32_t kind);
    const void *context;
} ScatterPlan;

typedef struct Sprout {
    CinderVec at;
    uint32_t kind;
} Sprout;

typedef LIST(Sprout) Sprouts;

/* In no order of place. Free the items. */
Sprouts scatter(const ScatterPlan *plan);
/* How many places it would try at most. Each try looks at every corner. */
uint64_t scatter_tries(const ScatterPlan *plan);

#endif
