/* Darts are thrown at the area, and one that lands too near another is taken out again. */
#include "base/scatter.h"

#include "base/random.h"

#define TRIES_TO_FILL 8   /* for each square of the gap's size, after which hardly any more fit */
#define TRIES_FOR_ONE 64  /* enough where only a twentieth of the area is allowed */
#define CELL_PER_GAP 0.7f /* a cell's diagonal is under the gap, so it holds one at most */
#define NEAR_CELLS 2

typedef struct Bounds {
    CinderVec low, high;
} Bounds;

typedef struct Cell {
    int32_t x, y;
} Cell;

typedef struct Slot {
    bool is_taken;
    CinderVec at;
} Slot;

/* A hash table of cells, so that a wide and sparse area costs no more than a small one. */
typedef struct Thicket {
    const ScatterPlan *plan;
    CinderVec origin;
    Sprouts sprouts;
    Slot *slots;
    size_t slot_count;
} Thicket;

static Bounds bounds_of(const ScatterPlan *plan) {
    Bounds bounds = {plan->corners[0], plan->corners[0]};
    for (uint32_t i = 1; i < plan->corner_count; i++) {
        CinderVec corner = plan->corners[i];
        bounds.low =
            cinder_vec(min_float(bounds.low.x, corner.x), min_float(bounds.low.y, corner.y));
        bounds.high =
            cinder_vec(max_float(bounds.high.x, corner.x), max_float(bounds.high.y, corner.y));
    }
    return bounds;
}

uint64_t scatter_tries(const ScatterPlan *plan) {
    if (plan->corner_count < 3) {
        return 0;
    }
    Bounds bounds = bounds_of(plan);
    CinderVec size = cinder_scale(cinder_sub(bounds.high, bounds.low), 1 / plan->gap);
    float to_fill = (size.x + 1) * (size.y + 1) * TRIES_TO_FILL + TRIES_FOR_ONE;
    return (uint64_t)min_float(to_fill, (float)plan->count * TRIES_FOR_ONE);
}

/* A line eastwards from inside crosses the outline an odd number of times. */
static bool is_inside(const ScatterPlan *plan, CinderVec at) {
    bool inside = false;
    CinderVec from = plan->corners[plan->corner_count - 1];
    for (uint32_t i = 0; i < plan->corner_count; i++) {
        CinderVec to = plan->corners[i];
        if ((from.y > at.y) != (to.y > at.y)) {
            inside ^= at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
        }
        from = to;
    }
    return inside;
}

static Cell cell_of(const Thicket *thicket, CinderVec at) {
    CinderVec cells =
        cinder_scale(cinder_sub(at, thicket->origin), 1 / (thicket->plan->gap * CELL_PER_GAP));
    return (Cell){(int32_t)cells.x, (int32_t)cells.y};
}

static size_t first_slot(const Thicket *thicket, Cell cell) {
    return hash_scramble((uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y) &
           (thicket->slot_count - 1);
}

static size_t next_slot(const Thicket *thicket, size_t slot) {
    return (slot + 1) & (thicket->slot_count - 1);
}

static bool has_room(const Thicket *thicket, CinderVec at) {
    float gap = thicket->plan->gap;
    Cell own = cell_of(thicket, at);
    for (int32_t y = own.y - NEAR_CELLS; y <= own.y + NEAR_CELLS; y++) {
        for (int32_t x = own.x - NEAR_CELLS; x <= own.x + NEAR_CELLS; x++) {
            size_t slot = first_slot(thicket, (Cell){x, y});
            for (; thicket->slots[slot].is_taken; slot = next_slot(thicket, slot)) {
                if (distance_squared(at, thicket->slots[slot].at) < gap * gap) {
                    return false;
                }
            }
        }
    }
    return true;
}

static void plant(Thicket *thicket, Sprout sprout) {
    LIST_PUSH(thicket->sprouts, sprout);
    size_t slot = first_slot(thicket, cell_of(thicket, sprout.at));
    while (thicket->slots[slot].is_taken) {
        slot = next_slot(thicket, slot);
    }
    thicket->slots[slot] = (Slot){true, sprout.at};
}

/* The kind that is owed most, which keeps to the ratio however few are planted. */
static uint32_t next_kind(const ScatterPlan *plan, int64_t owed[MAX_SCATTER_KINDS]) {
    uint32_t chosen = 0;
    int64_t total = 0;
    for (uint32_t kind = 0; kind < MAX_SCATTER_KINDS; kind++) {
        owed[kind] += plan->shares[kind];
        total += plan->shares[kind];
        chosen = owed[kind] > owed[chosen] ? kind : chosen;
    }
    owed[chosen] -= total;
    return chosen;
}

Sprouts scatter(const ScatterPlan *plan) {
    uint64_t tries = scatter_tries(plan);
    if (tries == 0) {
        return (Sprouts){0};
    }
    Bounds bounds = bounds_of(plan);
    Thicket thicket = {.plan = plan, .origin = bounds.low, .slot_count = 1};
    while (thicket.slot_count <= 2 * (tries < plan->count ? tries : plan->count)) {
        thicket.slot_count *= 2;
    }
    thicket.slots = memory_new(thicket.slot_count, sizeof *thicket.slots);

    Random random = {plan->seed};
    int64_t owed[MAX_SCATTER_KINDS] = {0};
    uint32_t kind = next_kind(plan, owed);
    for (; tries > 0 && thicket.sprouts.count < plan->count; tries--) {
        CinderVec at;
        at.x = random_between(&random, bounds.low.x, bounds.high.x);
        at.y = random_between(&random, bounds.low.y, bounds.high.y);
        if (is_inside(plan, at) && has_room(&thicket, at) &&
            (!plan->allows || plan->allows(plan->context, at, kind))) {
            plant(&thicket, (Sprout){at, kind});
            kind = next_kind(plan, owed);
        }
    }
    free(thicket.slots);
    return thicket.sprouts;
}
