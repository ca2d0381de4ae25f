/* What keeps a boss from being held for ever, or felled at a stroke. See cinder/boss.h. */
#ifndef WORLD_RESOLVE_H
#define WORLD_RESOLVE_H

#include "world/buff.h"

#define RESOLUTE (CINDER_BOSS | CINDER_LIMB)
#define BOSS_MOST_SLOWED 0.5f
#define BOSS_MOST_LOST 0.1f /* of its full health, to one blow */

/* Whether it is a boss or a limb, and the callback that is running is not its own plugin's. */
bool resolve_resists(const World *world, const Unit *unit);

/* Whether it resists, and the buff bears on its health and is not the running plugin's own. */
bool resolve_guards(const World *world, const Unit *unit, DefId buff);

/* Cuts a forced move down to what the unit gives way to. Returns false if that is nothing. */
bool resolve_limit_move(World *world, Unit *unit, CinderVec *offset, int32_t *ticks);

/* When a buff that would end at `ends_at` does end on this unit; now, if it cannot take hold. */
int32_t resolve_limit(World *world, Unit *unit, DefId buff, CinderUnit source, int32_t ends_at);

#endif
