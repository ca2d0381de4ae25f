/* The player's buildings: improving them, their priorities, selling them, and their mending. */
#ifndef MODES_BUILDINGS_H
#define MODES_BUILDINGS_H

#include "protocol/snapshot.h"
#include "world/world.h"

/* NULL unless it is a building of the hero's that still stands. */
Unit *building_find(const World *world, CinderUnit handle);

/* Why it cannot become that one of its improvements now, or NULL. */
const char *building_improvement_refusal(World *world, const Unit *building, int32_t choice);

/* For COMMAND_IMPROVE, COMMAND_PRIORITISE and COMMAND_DISMANTLE. Returns the refusal, or NULL. */
const char *building_obey(World *world, const Command *command);

/* Call it in each tick of calm. */
void buildings_mend(World *world);

/* Fills in all but the body. */
void building_view(World *world, const Unit *building, BuildingView *view);

#endif
