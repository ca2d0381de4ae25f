/* Damage and healing, as the ABI's combat.h describes them. */
#ifndef WORLD_COMBAT_H
#define WORLD_COMBAT_H

#include "world/unit.h"

CinderDamageResult combat_damage(World *world, Unit *victim, CinderDamage damage);
/* Returns whether it died, which a boss may not. */
bool combat_kill(World *world, Unit *victim, CinderUnit killer);
float combat_heal(World *world, Unit *unit, float amount);

#endif
