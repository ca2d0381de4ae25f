/* Units that steer. Each walks its lane a short stride at a time, and picks the stride that keeps
 * it clearest of its neighbours. Bodies never collide and every stride gains ground, so no crowd
 * can jam. All that it reads is declared state, in order of index. */
#ifndef WORLD_CROWD_H
#define WORLD_CROWD_H

#include "world/unit.h"

/* Ticks. */
#define CROWD_STRIDE 12

/* How far past a lane's spread a walker may swerve, where the ground is open. */
#define CROWD_VERGE 28.0f

static inline bool crowd_includes(const Unit *unit) {
    return (unit->flags & (CINDER_STEERS | CINDER_FLIES)) == CINDER_STEERS;
}

/* Sets a unit that is on a lane on its next stride, or else returns the foe that it must fight. */
const Unit *crowd_walk(World *world, Unit *unit);

/* For one that has reached its target: edges round that, if it stands on another who steers.
 * Returns whether it does. */
bool crowd_make_room(World *world, Unit *unit, const Unit *target);

/* Whether a foe is one that can block it, and is within reach of its attack. */
bool crowd_is_held_by(const World *world, const Unit *unit, const Unit *foe);

#endif
