#include "world/query.h"

#include "world/buff.h"
#include "world/gate.h"
#include "world/motion.h"

/* The first circle in which the nearest unit is sought. Each next is twice as wide. */
#define NEARBY 64.0f
#define FAR_AWAY 4096.0f

/* These cover the rounding between a shape and the circle round it. */
#define MARGIN 1.0f
#define WIDENING 1.001f

#define FEW 24

typedef struct Circle {
    CinderVec centre;
    float radius;
} Circle;

/* Holds the centre of every unit that the query could find. */
static Circle bounds_of(const World *world, const Query *query) {
    float reach = query->radius + world->widest[query->teams] + MARGIN;
    switch (query->shape) {
    case CINDER_CIRCLE:
        return (Circle){query->at, reach * WIDENING};
    case CINDER_STRIP:
        return (Circle){cinder_scale(cinder_add(query->at, query->to), 0.5f),
                        (reach + cinder_distance(query->at, query->to) / 2) * WIDENING};
    default:
        return (Circle){query->at, INFINITY};
    }
}

static bool touches(const World *world, const Query *query, const Unit *unit) {
    if (query->shape == CINDER_EVERYWHERE) {
        return true;
    }
    CinderVec at = unit_position(world, unit);
    CinderVec nearest =
        query->shape == CINDER_STRIP ? nearest_on_segment(at, query->at, query->to) : query->at;
    return cinder_distance(nearest, at) - unit->radius <= query->radius;
}

static bool is_excepted(const Query *query, CinderUnit handle) {
    for (uint32_t i = 0; i < query->except_count; i++) {
        if (cinder_same_unit(query->except[i], handle)) {
            return true;
        }
    }
    return false;
}

static bool passes_filters(const World *world, const Query *query, const Unit *unit) {
    return (!query->type || unit->type == query->type) &&
           (!cinder_is_unit(query->owner) || cinder_same_unit(unit->owner, query->owner)) &&
           (!query->buff || buff_find(world, unit, query->buff)) &&
           (!query->tag || unit_has_tag(world, unit, query->tag)) &&
           !is_excepted(query, unit_handle(world, unit));
}

static bool matches(const World *world, const Query *query, const Unit *unit) {
    return unit->team & query->teams && !(unit->flags & (query->without_flags | UNIT_DEAD)) &&
           (unit->flags & query->with_flags) == query->with_flags && touches(world, query, unit) &&
           passes_filters(world, query, unit);
}

/* Whether there are fewer squares to look in than units to look at. */
static bool is_worth_the_grids(const World *world, uint32_t teams, Circle circle) {
    uint32_t cost = 0;
    for (int i = 0; i < TEAM_COUNT; i++) {
        cost += teams & 1U << i ? grid_cost(&world->grids[i], circle.centre, circle.radius) : 0;
    }
    return cost < world->pools[POOL_UNITS].end;
}

/* Sets `world->found` to at least the teams' units whose centres are in the circle. */
static void gather(World *world, uint32_t teams, Circle circle) {
    world->found.count = 0;
    if (is_worth_the_grids(world, teams, circle)) {
        for (int i = 0; i < TEAM_COUNT; i++) {
            if (teams & 1U << i) {
                grid_gather(&world->grids[i], world->now.tick, circle.centre, circle.radius,
                            &world->found);
            }
        }
        return;
    }
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        LIST_PUSH(world->found, index);
    }
}

static int compare_indices(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* Writes the handles in order of index. Few are placed by counting, which never mispredicts. */
static void write_sorted(const World *world, uint32_t *indices, uint32_t count,
                         CinderUnit *handles) {
    if (count > FEW) {
        qsort(indices, count, sizeof *indices, compare_indices);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = count > FEW ? i : 0;
        for (uint32_t other = 0; count <= FEW && other < count; other++) {
            place += indices[other] < indices[i];
        }
        handles[place] = unit_handle(world, &world->units[indices[i]]);
    }
}

CinderUnitList query_all(World *world, const Query *query) {
    gather(world, query->teams, bounds_of(world, query));
    uint32_t *indices = world->found.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->found.count; i++) {
        indices[count] = indices[i];
        count += matches(world, query, &world->units[indices[i]]);
    }

    CinderUnit *handles = scratch_take(&world->scratch, count * sizeof *handles);
    if (!handles) {
        gate_mistake(world, "the results of queries in one callback fill more than %zu MiB",
                     MAX_SCRATCH_BYTES >> 20);
        return (CinderUnitList){0};
    }
    write_sorted(world, indices, count, handles);
    return (CinderUnitList){handles, count};
}

static float own_distance_left(const World *world, const Unit *unit) {
    if (unit->flags & UNIT_ON_LANE) {
        const Lane *lane = &world->lanes.items[unit->lane];
        if (!(unit->flags & CINDER_FLIES)) {
            return lane->length - motion_lane_progress(world, unit);
        }
        /* It may be cutting across the map, far from the stretch that it is bound for. */
        const Waypoint *next = &lane->waypoints[unit->waypoint];
        return lane->length - next->progress +
               cinder_distance(unit_position(world, unit), next->at);
    }
    const Unit *objective = unit_find(world, world->now.objective);
    return objective ? cinder_distance(unit_position(world, unit), unit_position(world, objective))
                     : CINDER_MAX_NUMBER;
}

float query_distance_left(const World *world, const Unit *unit) {
    const Unit *trunk = unit_trunk(world, unit);
    return trunk ? own_distance_left(world, trunk) - 1 : own_distance_left(world, unit);
}

/* Lower is better. */
static float rank_of(const World *world, const Unit *unit, CinderVec from,
                     CinderPriority priority) {
    switch (priority) {
    case CINDER_FIRST:
        return query_distance_left(world, unit);
    case CINDER_LAST:
        return -query_distance_left(world, unit);
    case CINDER_STRONGEST:
        return -unit->health;
    case CINDER_WEAKEST:
        return unit->health;
    default:
        return distance_squared(from, unit_position(world, unit));
    }
}

static Unit *best_within(World *world, const Query *query, CinderPriority priority, Circle circle) {
    gather(world, query->teams, circle);
    Unit *best = NULL;
    float best_rank = INFINITY;
    for (uint32_t i = 0; i < world->found.count; i++) {
        Unit *unit = &world->units[world->found.items[i]];
        /* Nearness needs only the motion, so most units that lose are never read. */
        if (priority != CINDER_NEAREST && !matches(world, query, unit)) {
            continue;
        }
        float rank = rank_of(world, unit, query->at, priority);
        bool is_better = rank < best_rank || (rank == best_rank && unit < best);
        if (is_better && (priority != CINDER_NEAREST || matches(world, query, unit))) {
            best = unit;
            best_rank = rank;
        }
    }
    return best;
}

Unit *query_best(World *world, const Query *query, CinderPriority priority) {
    Circle bounds = bounds_of(world, query);
    Circle near = {query->at, NEARBY};
    float widest_try = priority == CINDER_NEAREST ? min_float(bounds.radius / 2, FAR_AWAY) : 0;
    while (near.radius < widest_try && is_worth_the_grids(world, query->teams, near)) {
        Unit *best = best_within(world, query, priority, near);
        if (best) {
            return best;
        }
        near.radius *= 2;
    }
    return best_within(world, query, priority, bounds);
}
