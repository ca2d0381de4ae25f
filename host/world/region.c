#include "world/region.h"

#include "base/memory.h"

/* A multiple of every platform's page size. */
#define GRAIN ((size_t)64 * 1024)

Region region_create(const Pages *pages, size_t limit) {
    size_t whole_grains = (limit + GRAIN - 1) / GRAIN * GRAIN;
    void *start = pages->reserve(whole_grains);
    if (!start) {
        memory_exhausted();
    }
    return (Region){.pages = pages, .start = start, .limit = whole_grains};
}

void region_destroy(Region *region) {
    if (region->start) {
        region->pages->release(region->start, region->limit);
    }
    *region = (Region){0};
}

void region_grow(Region *region, size_t size) {
    size_t usable = GRAIN;
    while (usable < size) {
        usable *= 2;
    }
    region->usable = usable < region->limit ? usable : region->limit;
    /* Playing on without the memory would make the result depend on the machine. */
    if (!region->pages->commit(region->start, region->usable)) {
        memory_exhausted();
    }
}
