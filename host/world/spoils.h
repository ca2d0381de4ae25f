/* What an attacker's death gives: gold and XP at once, and wood that lies where it fell. */
#ifndef WORLD_SPOILS_H
#define WORLD_SPOILS_H

#include "world/unit.h"

/* The game's own: a tree that can be felled, a drop, and the buff that says how much is in one. */
extern const CinderDef *const spoils_definitions[];

/* Finds those in the world's registry. */
void spoils_set_up(World *world);

void spoils_give(World *world, const Unit *dead);

/* The wood in a drop. */
int32_t spoils_wood_in(const World *world, const Unit *drop);

#endif
