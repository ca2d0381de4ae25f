/* Units' changes to the ground, which last until they are released. */
#ifndef WORLD_CLAIM_H
#define WORLD_CLAIM_H

#include "world/unit.h"

/* `cell` is on the map. Returns false if the match has no room for another claim. */
bool claim_cell(World *world, Unit *owner, Cell cell, uint32_t opens, uint32_t closes);

/* Closes the cell under the unit to walkers, and each whose centre its body covers. */
void claim_footprint(World *world, Unit *owner);

void claims_release(World *world, Unit *owner);

#endif
