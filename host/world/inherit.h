/* Upgrades that say only how they differ from the skill that they upgrade. */
#ifndef WORLD_INHERIT_H
#define WORLD_INHERIT_H

#include "world/judge.h"

/* Fills in the game's copy of a skill that `inherits`. Call it before judging that copy. */
void skill_inherit(Judge *judge, DefId id);

#endif
