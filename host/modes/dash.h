/* The hero's dash: a short rush over open ground, which costs nothing but its cooldown. */
#ifndef MODES_DASH_H
#define MODES_DASH_H

#include "world/unit.h"

/* Returns why not, or NULL. */
const char *dash_toward(World *world, Unit *hero, CinderVec point);

bool is_dashing(const World *world, const Unit *unit);

#endif
