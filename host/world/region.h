/* Memory that grows in place, up to a limit, so that pointers into it stay good. */
#ifndef WORLD_REGION_H
#define WORLD_REGION_H

#include "base/pages.h"

typedef struct Region {
    const Pages *pages;
    void *start;
    size_t usable, limit;
} Region;

Region region_create(const Pages *pages, size_t limit);
void region_destroy(Region *region);

void region_grow(Region *region, size_t size);

/* Makes the first `size` bytes usable; `size` is within the limit. New ones read as zero. */
static inline void region_use(Region *region, size_t size) {
    if (size > region->usable) {
        region_grow(region, size);
    }
}

#endif
