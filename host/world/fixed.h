/* Reading a Motion. Its arithmetic is exact, so a position does not depend on how often anyone has
 * asked for it. */
#ifndef WORLD_FIXED_H
#define WORLD_FIXED_H

#include <cinder/vec.h>

#include "world/rows.h"

#define FIXED_ONE 65536.0f

/* Rounds toward zero, so that a walk never overshoots. */
static inline uint32_t to_fixed(float value) {
    return (uint32_t)(int32_t)(value * FIXED_ONE);
}

static inline float from_fixed(uint32_t value) {
    return (float)(int32_t)value * (1 / FIXED_ONE);
}

static inline CinderVec motion_position(const Motion *motion, int32_t tick) {
    return cinder_vec(from_fixed(motion->origin_x + motion->velocity_x * (uint32_t)tick),
                      from_fixed(motion->origin_y + motion->velocity_y * (uint32_t)tick));
}

static inline CinderVec motion_velocity(const Motion *motion) {
    return cinder_vec(from_fixed(motion->velocity_x), from_fixed(motion->velocity_y));
}

static inline Motion motion_through(CinderVec at, int32_t tick, CinderVec velocity) {
    Motion motion = {.velocity_x = to_fixed(velocity.x), .velocity_y = to_fixed(velocity.y)};
    motion.origin_x = to_fixed(at.x) - motion.velocity_x * (uint32_t)tick;
    motion.origin_y = to_fixed(at.y) - motion.velocity_y * (uint32_t)tick;
    return motion;
}

#endif
