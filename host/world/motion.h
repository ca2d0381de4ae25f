/* Setting units in motion. Each goes in a straight line to its goal, and wakes when it is there. */
#ifndef WORLD_MOTION_H
#define WORLD_MOTION_H

#include "world/unit.h"

/* Whether something other than its own steps is moving it. */
static inline bool motion_is_forced(const Unit *unit) {
    return unit->gait == GAIT_LEAPING || unit->gait == GAIT_PUSHED;
}

/* Its speed, or 0 if it cannot walk. */
static inline float motion_pace(const Unit *unit) {
    return unit->flags & (CINDER_ROOTED | CINDER_STUNNED) ? 0 : unit->speed;
}

/* Stands it at a point of the map, whatever the ground. */
void motion_place(World *world, Unit *unit, CinderVec at);
/* Stands it where it is, whatever was moving it. */
void motion_halt(World *world, Unit *unit);

/* These three touch only a unit that is moving, or standing, by itself. */
void motion_walk(World *world, Unit *unit, CinderVec goal);
void motion_stand(World *world, Unit *unit);
void motion_change_pace(World *world, Unit *unit);

/* Has a unit that is free to walk take exactly `ticks` over a leg. It does not turn. */
void motion_step(World *world, Unit *unit, CinderVec goal, int32_t ticks);

/* Stops a walker whose very next step would take it into a cell that has closed. */
void motion_stop_short(World *world, Unit *unit);

/* Takes one straight leg of the way round obstacles. Returns false if it can get no nearer. */
bool motion_seek(World *world, Unit *unit, CinderVec to);

void motion_teleport(World *world, Unit *unit, CinderVec to);
void motion_leap(World *world, Unit *unit, CinderVec to, int32_t ticks);
/* A leap that lands just there, whether or not it could have walked to it. */
void motion_vault(World *world, Unit *unit, CinderVec to, int32_t ticks);
void motion_push(World *world, Unit *unit, CinderVec offset, int32_t ticks);
/* Where that would stop. */
CinderVec motion_push_end(const World *world, const Unit *unit, CinderVec offset);
/* Sends a walker on ice skidding, if `way` is a sharp turn. It is a unit vector, or 0 to stop. */
void motion_lose_grip(World *world, Unit *unit, CinderVec way);
/* Holds it at `offset` from its parent, ahead and to the right, for one tick. */
void motion_carry(World *world, Unit *unit, const Unit *parent, CinderVec offset);

void motion_arrive(World *world, Unit *unit);

void motion_join_lane(World *world, Unit *unit, int32_t lane, float progress);
/* Gives it the lane, and leaves it where it stands. */
void motion_make_for_lane(World *world, Unit *unit, int32_t lane, float progress);
/* Sets a unit that is on a lane walking it again. */
void motion_follow_lane(World *world, Unit *unit);
/* These two are for a unit that has been put on one. */
bool motion_has_strayed(const World *world, const Unit *unit);
float motion_lane_progress(const World *world, const Unit *unit);

#endif
