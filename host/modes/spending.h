/* What the Skill Book, the shop and repair share. */
#ifndef MODES_SPENDING_H
#define MODES_SPENDING_H

#include "world/unit.h"

/* The hero is at the objective when it is this near its body. */
#define OBJECTIVE_REACH 150.0f

/* Why the hero cannot do what needs it alive and at the objective, or NULL. */
const char *spending_place_refusal(World *world, const Unit *hero);
/* The same, for what it can do anywhere. */
const char *spending_refusal(const Unit *hero);

/* A cue at the hero about an item, a skill or a stat. */
void spending_cue(World *world, CueKind kind, const Unit *hero, DefId definition);

/* After gear or skills have changed, has the hero lack as much health as before, if it can live
 * so. Raising the maximum heals, so changing to and fro would otherwise heal for ever. */
void spending_keep_wound(Unit *hero, float missing);

#endif
