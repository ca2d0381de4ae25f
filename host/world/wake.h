/* The units' phase. A unit sleeps until something of its own is due.
 *
 * Each has an alarm: the low byte of the tick at which to look at it again. A tick scans those
 * bytes, which costs far less than touching each unit. Every duty has its own due tick in the
 * state, and nothing is ever made due in the tick under way, so a needless waking changes nothing.
 */
#ifndef WORLD_WAKE_H
#define WORLD_WAKE_H

#include "world/unit.h"

void wake_units(World *world);

/* Call it after bringing any of the Unit's ticks forward. */
static inline void wake_set_alarm(World *world, const Unit *unit) {
    const int32_t longest_sleep = UINT8_MAX + 1;
    int32_t due_at = min_int(min_int(unit->arrives_at, unit->refile_at),
                             min_int(unit->buffs_due_at, unit->chores_due_at));
    due_at = clamp_int(due_at, ticks_from_now(world, 1), ticks_from_now(world, longest_sleep));
    world->alarms[unit_index(world, unit)] = (uint8_t)due_at;
}

/* A chore is anything that is due by the unit's second cache line, or by its Actor. */
static inline void wake_for_chore(World *world, Unit *unit, int32_t due_at) {
    if (due_at < unit->chores_due_at) {
        unit->chores_due_at = due_at;
        wake_set_alarm(world, unit);
    }
}

/* Has a unit with an Actor act at that tick, if not before. */
static inline void wake_actor(World *world, Unit *unit, int32_t acts_at) {
    Actor *actor = &world->actors[unit->actor];
    actor->acts_at = min_int(actor->acts_at, acts_at);
    wake_for_chore(world, unit, acts_at);
}

#endif
