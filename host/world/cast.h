/* The course of a cast: payment, wind-up, effect, channel, recovery. */
#ifndef WORLD_CAST_H
#define WORLD_CAST_H

#include "world/aim.h"

/* The basic attack does not count: it is nearly always under way in a fight. */
static inline bool is_casting_a_skill(const World *world, const Unit *unit) {
    const Actor *actor = unit_actor(world, unit);
    return actor && actor->phase != CAST_NONE && actor->cast_slot != CINDER_SLOT_ATTACK;
}

/* For a settled aim that is in range, and that nothing has refused. */
void cast_begin(World *world, Unit *caster, CinderSlot slot, const CinderAim *aim);

/* Takes a cast that is under way as far as this tick allows. */
void cast_continue(World *world, Unit *caster);

/* Ends an actor's cast, if it has one. The player gets back the gold and wood of one that had not
 * yet taken effect. */
void cast_break(World *world, Unit *caster);

/* What a skill does when it has no `on_cast`. */
void cast_deliver(World *world, Unit *caster, DefId id, const CinderCast *cast);

#endif
