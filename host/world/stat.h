/* Stats and resources. A stat is worked out from the definition and the buffs whenever it is asked
 * for; the few that every tick needs are also kept in the unit. */
#ifndef WORLD_STAT_H
#define WORLD_STAT_H

#include "world/unit.h"

float stat_value(const World *world, const Unit *unit, DefId stat);
float stat_base(const World *world, const Unit *unit, DefId stat);
/* Without what conversions add to it: the value that feeds a conversion. */
float stat_unconverted(const World *world, const Unit *unit, DefId stat);
/* What it would be on a unit of that definition with no buffs. */
float stat_when_bare(const Definition *definitions, DefId type, DefId stat);

/* Brings the unit's flags, and those of `changed` that it keeps, up to date. */
void stats_refresh(World *world, Unit *unit, StatSet changed);

void stats_regenerate(World *world, Unit *unit);

#define NO_RESOURCE (-1)

/* Its place among the unit's resources. A `stat` of 0 means the first. */
int32_t resource_place(const World *world, const Unit *unit, DefId stat);
/* These two give 0 for a resource that the unit does not have. */
float resource_amount(const World *world, const Unit *unit, DefId stat);
float resource_gain(World *world, Unit *unit, DefId stat, float amount);

float resource_regeneration(const World *world, const Unit *unit, DefId stat);
/* The most that it can hold of its first; 0 if it has none. */
float resource_most(const World *world, const Unit *unit);

/* Both are for a unit with an Actor. */
void resources_fill(World *world, Unit *unit);
/* `old_resources` says what its places held under its last definition. */
void resources_carry_over(World *world, Unit *unit, const DefId *old_resources);

/* Writes the stat of each of the CINDER_MAX_RESOURCES places, or 0. */
void resources_list(const UnitType *type, DefId *stats);

#endif
