/* A stack of memory that lasts until whoever noted its top puts that back. It never moves, so a
 * callback may hold a query's results while it makes more calls. */
#ifndef WORLD_SCRATCH_H
#define WORLD_SCRATCH_H

#include "world/region.h"

#define MAX_SCRATCH_BYTES ((size_t)256 << 20)

typedef struct Scratch {
    Region region;
    size_t top;
} Scratch;

/* Not zeroed. NULL when there is no more. */
static inline void *scratch_take(Scratch *scratch, size_t size) {
    const size_t alignment = _Alignof(max_align_t);
    if (size > MAX_SCRATCH_BYTES - scratch->top) {
        return NULL;
    }
    void *taken = (char *)scratch->region.start + scratch->top;
    scratch->top += (size + alignment - 1) / alignment * alignment;
    region_use(&scratch->region, scratch->top);
    return taken;
}

#endif
