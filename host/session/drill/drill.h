/* The worker's side of protocol/drill.h. */
#ifndef SESSION_DRILL_DRILL_H
#define SESSION_DRILL_DRILL_H

#include "protocol/drill.h"
#include "world/unit.h"

/* dummies.c */

/* The game's own, for the registry of a match that is on trial. */
extern const CinderDef *const drill_definitions[];

/* Sets the field for a cast by that unit, which may be moved, and returns where to aim. */
CinderAim dummies_stage(World *world, Unit *caster, float range, DrillTarget target);
void dummies_kill(World *world);

/* drill.c: does any but DRILL_COMPARE, and settles the world. */
void drill_run(World *world, const Drill *drill);

/* audit.c */
void audit_states(World *world);
/* Both are of one roster. The remarks go to the first. */
void audit_differences(const World *world, const World *other);

#endif
