#include "world/grid.h"

#include <string.h>

#include "base/maths.h"
#include "world/fixed.h"

#define SQUARE 64.0f

/* A little over half a square: a walker that leaves one square's slack is then already within that
 * of the next but one. */
#define SLACK 34.0f
#define ROUNDING_MARGIN 0.25f

/* A unit's `grid_slot` is its bucket times this, plus its place there. */
#define SLOTS_PER_BUCKET 16

_Static_assert(sizeof(Bucket) == 64, "a Bucket fills one cache line");

typedef struct Span {
    int32_t first, last;
} Span;

void grid_create(Grid *grid, const Pages *pages, CinderVec extent, Unit *units,
                 const Motion *motions) {
    int32_t columns = (int32_t)(extent.x / SQUARE) + 1;
    int32_t rows = (int32_t)(extent.y / SQUARE) + 1;
    uint32_t own_buckets = 1 + (uint32_t)(columns * rows);
    *grid = (Grid){
        .columns = columns,
        .rows = rows,
        .region = region_create(pages, (own_buckets + MAX_UNITS / BUCKET_ROOM) * sizeof(Bucket)),
        .bucket_count = own_buckets,
        .units = units,
        .motions = motions,
    };
    region_use(&grid->region, own_buckets * sizeof(Bucket));
    grid->buckets = grid->region.start;
    for (uint32_t square = 1; square < own_buckets; square++) {
        grid->buckets[square].square = square;
    }
}

void grid_destroy(Grid *grid) {
    region_destroy(&grid->region);
}

static int32_t square_along(float position, int32_t count) {
    return (int32_t)clamp_float(position / SQUARE, 0, (float)(count - 1));
}

static uint32_t add_overflow(Grid *grid, Bucket *own) {
    uint32_t added = grid->spare_buckets;
    if (added) {
        grid->spare_buckets = grid->buckets[added].next;
    } else {
        added = grid->bucket_count++;
        region_use(&grid->region, grid->bucket_count * sizeof(Bucket));
    }
    grid->buckets[added] = (Bucket){.next = own->next, .square = own->square};
    own->next = added;
    return added;
}

static void insert(Grid *grid, Unit *unit, uint32_t square) {
    Bucket *own = &grid->buckets[square];
    uint32_t newest = own->next ? own->next : square;
    if (grid->buckets[newest].count == BUCKET_ROOM) {
        newest = add_overflow(grid, own);
    }
    Bucket *bucket = &grid->buckets[newest];
    unit->grid_slot = newest * SLOTS_PER_BUCKET + bucket->count;
    bucket->units[bucket->count++] = (uint32_t)(unit - grid->units);
}

void grid_remove(Grid *grid, Unit *unit) {
    Bucket *holder = &grid->buckets[unit->grid_slot / SLOTS_PER_BUCKET];
    Bucket *own = &grid->buckets[holder->square];
    uint32_t overflow = own->next;
    Bucket *newest = overflow ? &grid->buckets[overflow] : own;

    uint32_t moved = newest->units[--newest->count];
    holder->units[unit->grid_slot % SLOTS_PER_BUCKET] = moved;
    grid->units[moved].grid_slot = unit->grid_slot;
    unit->grid_slot = 0;

    if (overflow && newest->count == 0) {
        own->next = newest->next;
        newest->next = grid->spare_buckets;
        grid->spare_buckets = overflow;
    }
}

/* The square to file in along one axis: the furthest ahead whose slack holds the position. */
static int32_t square_ahead(float position, float velocity, int32_t count) {
    const float ahead = SLACK - 2 * ROUNDING_MARGIN;
    float lead = velocity > 0 ? ahead : -ahead;
    return square_along(position + (velocity == 0 ? 0 : lead), count);
}

static float ticks_within_slack(float position, float velocity, int32_t square) {
    const float slack = SLACK - ROUNDING_MARGIN;
    float border =
        velocity > 0 ? (float)(square + 1) * SQUARE + slack : (float)square * SQUARE - slack;
    return velocity == 0 ? INFINITY : (border - position) / velocity;
}

void grid_file(Grid *grid, Unit *unit, int32_t tick) {
    const Motion *motion = &grid->motions[unit - grid->units];
    CinderVec at = motion_position(motion, tick);
    CinderVec velocity = motion_velocity(motion);
    int32_t column = square_ahead(at.x, velocity.x, grid->columns);
    int32_t row = square_ahead(at.y, velocity.y, grid->rows);
    uint32_t square = 1 + (uint32_t)(row * grid->columns + column);

    if (grid->buckets[unit->grid_slot / SLOTS_PER_BUCKET].square != square) {
        if (unit->grid_slot) {
            grid_remove(grid, unit);
        }
        insert(grid, unit, square);
    }
    float ticks = min_float(ticks_within_slack(at.x, velocity.x, column),
                            ticks_within_slack(at.y, velocity.y, row));
    unit->refile_at = tick + 1 + (int32_t)clamp_float(ticks, 0, (float)CINDER_MAX_TICKS);
}

static Span span_of(float centre, float radius, int32_t count) {
    return (Span){square_along(centre - radius - SLACK, count),
                  square_along(centre + radius + SLACK, count)};
}

uint32_t grid_cost(const Grid *grid, CinderVec centre, float radius) {
    Span columns = span_of(centre.x, radius, grid->columns);
    Span rows = span_of(centre.y, radius, grid->rows);
    return (uint32_t)((columns.last - columns.first + 1) * (rows.last - rows.first + 1));
}

static void gather_square(const Grid *grid, uint32_t square, UnitIndices *found) {
    for (uint32_t next = square; next; next = grid->buckets[next].next) {
        const Bucket *bucket = &grid->buckets[next];
        LIST_RESERVE(*found, found->count + BUCKET_ROOM);
        /* The whole bucket: a copy of fixed size has no branch to mispredict. */
        memcpy(found->items + found->count, bucket->units, sizeof bucket->units);
        found->count += bucket->count;
    }
}

void grid_gather(const Grid *grid, int32_t tick, CinderVec centre, float radius,
                 UnitIndices *found) {
    Span columns = span_of(centre.x, radius, grid->columns);
    Span rows = span_of(centre.y, radius, grid->rows);
    found->count = 0;
    for (int32_t row = rows.first; row <= rows.last; row++) {
        for (int32_t column = columns.first; column <= columns.last; column++) {
            gather_square(grid, 1 + (uint32_t)(row * grid->columns + column), found);
        }
    }

    uint32_t *indices = found->items;
    uint32_t kept = 0;
    for (uint32_t i = 0, count = found->count; i < count; i++) {
        uint32_t index = indices[i];
        indices[kept] = index;
        kept += distance_squared(motion_position(&grid->motions[index], tick), centre) <=
                radius * radius;
    }
    found->count = kept;
}
