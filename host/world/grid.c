#include "world/grid.h"

#include "base/maths.h"
#include "world/fixed.h"

#define ROUNDING_MARGIN 0.25f

/* A unit's `grid_slot` is its bucket times this, plus its place there. */
#define SLOTS_PER_BUCKET 16

#define CACHE_LINE 64

_Static_assert(sizeof(Bucket) % CACHE_LINE == 0, "a Bucket fills whole cache lines");

typedef struct Square {
    int32_t column, row;
} Square;

static uint32_t own_bucket(const Grid *grid, Square square) {
    return 1 + (uint32_t)(square.row * grid->columns + square.column);
}

void grid_create(Grid *grid, const Pages *pages, CinderVec extent, float square, Unit *units) {
    int32_t columns = (int32_t)(extent.x / square) + 1;
    int32_t rows = (int32_t)(extent.y / square) + 1;
    uint32_t own_buckets = 1 + (uint32_t)(columns * rows);
    *grid = (Grid){
        .square = square,
        /* A little over half a square: a walker that leaves one square's slack is then already
         * within that of the next but one. */
        .slack = square / 2 + 2,
        .columns = columns,
        .rows = rows,
        .region = region_create(pages, (own_buckets + MAX_UNITS / BUCKET_ROOM) * sizeof(Bucket)),
        .bucket_count = own_buckets,
        .units = units,
    };
    region_use(&grid->region, own_buckets * sizeof(Bucket));
    grid->buckets = grid->region.start;
}

void grid_destroy(Grid *grid) {
    region_destroy(&grid->region);
}

static Square square_at(const Grid *grid, CinderVec at) {
    return (Square){(int32_t)clamp_float(at.x / grid->square, 0, (float)(grid->columns - 1)),
                    (int32_t)clamp_float(at.y / grid->square, 0, (float)(grid->rows - 1))};
}

static Bucket *bucket_of(const Grid *grid, const Unit *unit) {
    return &grid->buckets[unit->grid_slot / SLOTS_PER_BUCKET];
}

static uint32_t add_overflow(Grid *grid, Bucket *own) {
    uint32_t added = grid->spare_buckets;
    if (added) {
        grid->spare_buckets = grid->buckets[added].next;
    } else {
        added = grid->bucket_count++;
        region_use(&grid->region, grid->bucket_count * sizeof(Bucket));
    }
    grid->buckets[added].next = own->next;
    own->next = added;
    return added;
}

static void insert(Grid *grid, Unit *unit, Square square) {
    Bucket *own = &grid->buckets[own_bucket(grid, square)];
    uint32_t newest = own->next ? own->next : own_bucket(grid, square);
    if (grid->buckets[newest].count == BUCKET_ROOM) {
        newest = add_overflow(grid, own);
    }
    Bucket *bucket = &grid->buckets[newest];
    bucket->column = (uint16_t)square.column;
    bucket->row = (uint16_t)square.row;
    unit->grid_slot = newest * SLOTS_PER_BUCKET + bucket->count;
    bucket->units[bucket->count++] = (uint32_t)(unit - grid->units);
}

void grid_remove(Grid *grid, Unit *unit) {
    Bucket *holder = bucket_of(grid, unit);
    Bucket *own = &grid->buckets[own_bucket(grid, (Square){holder->column, holder->row})];
    uint32_t overflow = own->next;
    Bucket *newest = overflow ? &grid->buckets[overflow] : own;

    uint32_t last = --newest->count;
    uint32_t hole = unit->grid_slot % SLOTS_PER_BUCKET;
    holder->units[hole] = newest->units[last];
    holder->motions[hole] = newest->motions[last];
    grid->units[newest->units[last]].grid_slot = unit->grid_slot;
    unit->grid_slot = 0;

    if (overflow && newest->count == 0) {
        own->next = newest->next;
        newest->next = grid->spare_buckets;
        grid->spare_buckets = overflow;
    }
}

static float lead_for(const Grid *grid, float velocity) {
    return velocity == 0 ? 0 : copysignf(grid->slack - 2 * ROUNDING_MARGIN, velocity);
}

/* The furthest square ahead whose slack holds the position. */
static Square square_ahead(const Grid *grid, CinderVec at, CinderVec velocity) {
    return square_at(
        grid, cinder_vec(at.x + lead_for(grid, velocity.x), at.y + lead_for(grid, velocity.y)));
}

/* Along one axis. Below 0 if it is outside already. */
static float ticks_within_slack(const Grid *grid, float position, float velocity, int32_t square) {
    const float reach = grid->square / 2 + grid->slack - ROUNDING_MARGIN;
    float offset = position - ((float)square + 0.5f) * grid->square;
    if (fabsf(offset) > reach) {
        return -1;
    }
    return velocity == 0 ? INFINITY : (copysignf(reach, velocity) - offset) / velocity;
}

static float ticks_within(const Grid *grid, Square square, CinderVec at, CinderVec velocity) {
    return min_float(ticks_within_slack(grid, at.x, velocity.x, square.column),
                     ticks_within_slack(grid, at.y, velocity.y, square.row));
}

void grid_file(Grid *grid, Unit *unit, int32_t tick) {
    CinderVec at = motion_position(&unit->motion, tick);
    CinderVec velocity = motion_velocity(&unit->motion);
    float ticks = -1;
    if (unit->grid_slot) {
        const Bucket *holder = bucket_of(grid, unit);
        ticks = ticks_within(grid, (Square){holder->column, holder->row}, at, velocity);
    }
    if (ticks < 1) {
        if (unit->grid_slot) {
            grid_remove(grid, unit);
        }
        Square square = square_ahead(grid, at, velocity);
        insert(grid, unit, square);
        ticks = ticks_within(grid, square, at, velocity);
    }
    bucket_of(grid, unit)->motions[unit->grid_slot % SLOTS_PER_BUCKET] = unit->motion;
    unit->refile_at = tick + 1 + (int32_t)clamp_float(ticks, 0, (float)CINDER_MAX_TICKS);
}

/* Its last line is seldom in use. */
static void prefetch_bucket(const Bucket *bucket) {
    __builtin_prefetch(bucket);
    __builtin_prefetch((const char *)bucket + CACHE_LINE);
}

void grid_prefetch(const Grid *grid, const Unit *unit, int32_t tick) {
    Square next =
        square_ahead(grid, motion_position(&unit->motion, tick), motion_velocity(&unit->motion));
    prefetch_bucket(bucket_of(grid, unit));
    prefetch_bucket(&grid->buckets[own_bucket(grid, next)]);
}

/* The corner of the block of squares that may hold a unit within the circle. */
static Square corner_of(const Grid *grid, CinderVec centre, float radius, float side) {
    float offset = side * (radius + grid->slack);
    return square_at(grid, cinder_add(centre, cinder_vec(offset, offset)));
}

uint32_t grid_cost(const Grid *grid, CinderVec centre, float radius) {
    Square first = corner_of(grid, centre, radius, -1);
    Square last = corner_of(grid, centre, radius, 1);
    return (uint32_t)((last.column - first.column + 1) * (last.row - first.row + 1));
}

static void gather_bucket(const Bucket *bucket, int32_t tick, CinderVec centre, float radius,
                          UnitIndices *found) {
    LIST_RESERVE(*found, found->count + BUCKET_ROOM);
    uint32_t *end = found->items + found->count;
    for (uint32_t i = 0, count = bucket->count; i < count; i++) {
        *end = bucket->units[i];
        end +=
            distance_squared(motion_position(&bucket->motions[i], tick), centre) <= radius * radius;
    }
    found->count = (uint32_t)(end - found->items);
}

void grid_gather(const Grid *grid, int32_t tick, CinderVec centre, float radius,
                 UnitIndices *found) {
    Square first = corner_of(grid, centre, radius, -1);
    Square last = corner_of(grid, centre, radius, 1);
    for (Square square = first; square.row <= last.row; square.row++) {
        for (square.column = first.column; square.column <= last.column; square.column++) {
            prefetch_bucket(&grid->buckets[own_bucket(grid, square)]);
        }
    }
    uint32_t first_found = found->count;
    for (Square square = first; square.row <= last.row; square.row++) {
        for (square.column = first.column; square.column <= last.column; square.column++) {
            for (uint32_t next = own_bucket(grid, square); next; next = grid->buckets[next].next) {
                gather_bucket(&grid->buckets[next], tick, centre, radius, found);
            }
        }
    }
    for (uint32_t i = first_found; i < found->count; i++) {
        __builtin_prefetch(&grid->units[found->items[i]]);
        __builtin_prefetch(&grid->units[found->items[i]].speed);
    }
}
