/* The hero's levels, and what they and its skill points add to its stats. */
#ifndef WORLD_GROWTH_H
#define WORLD_GROWTH_H

#include "world/unit.h"

#define POINTS_PER_LEVEL 1

/* The XP from this level to the next; 0 at the last. */
int32_t growth_xp_needed(int32_t level);
void growth_add_xp(World *world, int32_t xp);

float growth_from_levels(const World *world, DefId stat);
float growth_from_points(const World *world, DefId stat);

#endif
