/* The spatial index: a loose grid. A unit may stray some way outside the square that it is filed
 * in, and is filed ahead of itself, so that a walker is refiled once in two squares' width. All of
 * it is derived, and nothing may depend on the order in which it gives units out. */
#ifndef WORLD_GRID_H
#define WORLD_GRID_H

#include "base/memory.h"
#include "world/rows.h"

#define BUCKET_ROOM 9

/* Three cache lines, with a copy of each unit's motion, so that a search reads no unit that it does
 * not find. A square's own bucket fills first; then `next` is its newest overflow bucket, which
 * alone may have room. */
typedef struct Bucket {
    uint32_t count;
    uint32_t next;
    uint16_t column, row;
    uint32_t units[BUCKET_ROOM];
    Motion motions[BUCKET_ROOM];
} Bucket;

typedef struct Grid {
    float square, slack;
    int32_t columns, rows;
    Region region;
    Bucket *buckets; /* 0 is none; then one for each square; then overflow */
    uint32_t bucket_count;
    uint32_t spare_buckets;
    Unit *units;
} Grid;

typedef LIST(uint32_t) UnitIndices;

void grid_create(Grid *grid, const Pages *pages, CinderVec extent, float square, Unit *units);
void grid_destroy(Grid *grid);

/* Files a unit, or moves it if need be, and sets its `refile_at`. Call it then, and whenever its
 * motion changes. */
void grid_file(Grid *grid, Unit *unit, int32_t tick);
void grid_remove(Grid *grid, Unit *unit);
/* Asks for the memory that grid_file will need. */
void grid_prefetch(const Grid *grid, const Unit *unit, int32_t tick);

/* How many squares grid_gather would look in. */
uint32_t grid_cost(const Grid *grid, CinderVec centre, float radius);

/* Adds to `found` the units whose centres are within the circle, the dead among them. */
void grid_gather(const Grid *grid, int32_t tick, CinderVec centre, float radius,
                 UnitIndices *found);

#endif
