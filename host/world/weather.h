/* What the weather does to ranges, walkers and shots. */
#ifndef WORLD_WEATHER_H
#define WORLD_WEATHER_H

#include "world/unit.h"

/* How far a unit's skill reaches now. Attackers need no eyes. */
static inline float weather_range(const World *world, const Unit *unit, float range) {
    float sight = weather_sight(&world->weather, world->is_night);
    return unit->team == CINDER_DEFENDERS ? range_in_sight(range, sight) : range;
}

/* What the wind multiplies speed by, on the way from one point to another. */
static inline float weather_tailwind(const World *world, CinderVec from, CinderVec to) {
    CinderVec wind = world->weather.wind;
    return wind.x == 0 && wind.y == 0 ? 1 : 1 + cinder_dot(cinder_direction(from, to), wind);
}

static inline bool unit_is_on_ice(const World *world, const Unit *unit) {
    return !(unit->flags & CINDER_FLIES) &&
           terrain_ground(&world->terrain, cell_under(unit_position(world, unit))) &
               CINDER_SLIPPERY;
}

#endif
