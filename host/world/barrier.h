/* What walkers do about barred cells: go round, break through or climb over, as cinder/terrain.h
 * promises. While there is any such cell, each walker on a lane has an Actor and looks ahead once a
 * stride. Until then all this costs nothing. */
#ifndef WORLD_BARRIER_H
#define WORLD_BARRIER_H

#include "world/unit.h"

typedef struct Hindrance {
    bool holds;          /* the unit has been set going, or stood, and is to do nothing else */
    const Unit *barrier; /* for it to attack, or NULL */
} Hindrance;

static inline bool barriers_concern(const World *world, const Unit *unit) {
    return world->terrain.bars > 0 && !(unit->flags & CINDER_FLIES) && unit->gait != GAIT_CARRIED;
}

/* These three are for a unit that barriers concern. */
/* Before a step along its lane. */
Hindrance barrier_on_lane(World *world, Unit *unit);
/* After it, since a swerve or a way back to the lane may lead into one too. */
Hindrance barrier_on_step(World *world, Unit *unit);
/* For one that can get no nearer to a point. */
Hindrance barrier_before(World *world, Unit *unit, CinderVec point);

/* Obeys ORDER_SKIRT. Returns false when that is over. */
bool barrier_skirt(World *world, Unit *unit);

#endif
