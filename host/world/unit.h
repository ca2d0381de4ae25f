/* Units: finding them, and the course of their lives.
 *
 * One that dies or leaves is marked at once, is stripped of its buffs and claims when listeners
 * have heard, and is freed as the tick settles. So a Unit pointer is good for the rest of the tick.
 */
#ifndef WORLD_UNIT_H
#define WORLD_UNIT_H

#include "world/world.h"

static inline uint32_t unit_index(const World *world, const Unit *unit) {
    return (uint32_t)(unit - world->units);
}

static inline CinderUnit unit_handle(const World *world, const Unit *unit) {
    return unit ? (CinderUnit){unit_index(world, unit), unit->generation} : (CinderUnit){0, 0};
}

/* Dead or alive; NULL for a stale handle. */
static inline Unit *unit_find(const World *world, CinderUnit handle) {
    bool found = handle.index < world->pools[POOL_UNITS].end && is_in_use(handle.generation) &&
                 world->units[handle.index].generation == handle.generation;
    return found ? &world->units[handle.index] : NULL;
}

static inline bool unit_is_dead(const Unit *unit) {
    return unit->flags & UNIT_DEAD;
}

static inline bool unit_is_hero(const World *world, const Unit *unit) {
    return unit->flags & UNIT_PERSISTS && unit_index(world, unit) == world->now.hero.index;
}

static inline bool unit_counts_as_foe(const Unit *unit) {
    return unit->team == CINDER_ATTACKERS && !(unit->flags & (CINDER_UNCOUNTED | UNIT_DEAD));
}

static inline Unit *unit_find_living(const World *world, CinderUnit handle) {
    Unit *unit = unit_find(world, handle);
    return unit && !unit_is_dead(unit) ? unit : NULL;
}

static inline const UnitType *unit_type(const World *world, const Unit *unit) {
    return &world->definitions[unit->type].unit;
}

static inline Grid *unit_grid(World *world, const Unit *unit) {
    return &world->grids[__builtin_ctz(unit->team)];
}

/* NULL for a unit that has none. */
static inline Actor *unit_actor(const World *world, const Unit *unit) {
    return unit->actor ? &world->actors[unit->actor] : NULL;
}

static inline bool unit_is_building(const World *world, const Unit *unit) {
    return unit->flags & CINDER_STRUCTURE && world->actors[unit->actor].built_by;
}

/* What it is a limb of, or NULL. */
static inline const Unit *unit_trunk(const World *world, const Unit *unit) {
    return unit->flags & CINDER_LIMB ? unit_find(world, world->actors[unit->actor].parent) : NULL;
}

/* Whom it attacks by itself. */
static inline CinderPriority unit_priority(const World *world, const Unit *unit) {
    const Actor *actor = unit_actor(world, unit);
    return actor && actor->priority != CINDER_PRIORITY_COUNT ? (CinderPriority)actor->priority
                                                             : unit_type(world, unit)->def.priority;
}

/* Whether even an order, beam or missile that names it cannot reach it. */
static inline bool unit_is_beyond_aim(const Unit *unit) {
    return unit->flags & CINDER_UNTARGETABLE &&
           (unit->flags & (CINDER_STRUCTURE | CINDER_INVULNERABLE)) != CINDER_STRUCTURE;
}

static inline CinderVec unit_position(const World *world, const Unit *unit) {
    return motion_position(&unit->motion, world->now.tick);
}

static inline CinderVec unit_velocity(const Unit *unit) {
    return motion_velocity(&unit->motion);
}

/* From a point to the edge of the body; below 0 inside it. */
static inline float unit_gap(const World *world, const Unit *unit, CinderVec from) {
    return cinder_distance(from, unit_position(world, unit)) - unit->radius;
}

/* A cue about a unit, for the caller to add to, or NULL. */
static inline Cue *unit_cue(World *world, CueKind kind, const Unit *unit) {
    Cue *cue = world_cue(world, kind);
    if (cue) {
        cue->unit = unit_handle(world, unit);
        cue->definition = unit->type;
        cue->at = unit_position(world, unit);
    }
    return cue;
}

typedef struct Birth {
    DefId type;
    CinderVec at;
    uint32_t team;
    CinderUnit owner;
    int32_t lifetime; /* 0 for the definition's */
    bool walks_lane;  /* from its start, in place of standing `at` */
    int32_t lane;
    /* For the hero and the objective: where to note its handle, before any plugin hears of it. Such
     * a unit persists: it keeps its handle when dead, and may be revived. */
    CinderUnit *role;
} Birth;

/* NULL if the match is full. Its `on_spawn` may have killed it already. */
Unit *unit_spawn(World *world, const Birth *birth);

/* Gives a unit an Actor, if it has none yet. */
Actor *unit_make_actor(World *world, Unit *unit);

CinderVec unit_facing(const World *world, const Unit *unit);
bool unit_has_tag(const World *world, const Unit *unit, const char *tag);

/* Starts the rhythm of its `on_think`, or stops it if it has none. */
void unit_begin_thinking(World *world, Unit *unit);

void unit_transform(World *world, Unit *unit, DefId type);
/* The same, but its slots stay as they are. */
void unit_reshape(World *world, Unit *unit, DefId type);
/* Makes it a fresh unit of that definition in all but its handle, its place and being dead. */
void unit_remake(World *world, Unit *unit, DefId type_id);

/* The ways out, for a living unit. */
void unit_die(World *world, Unit *unit, CinderUnit killer);
void unit_leak(World *world, Unit *unit);
void unit_leave(World *world, Unit *unit);

void unit_strip(World *world, Unit *unit);
void units_free_departed(World *world);

/* For one that persists, and has been stripped. */
void unit_revive(World *world, Unit *unit, CinderVec at);

#endif
