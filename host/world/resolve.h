/* What keeps a boss from being held for ever, or felled at a stroke. See cinder/boss.h. */
#ifndef WORLD_RESOLVE_H
#define WORLD_RESOLVE_H

#include "world/buff.h"

#define BOSS_MOST_SLOWED 0.5f
#define BOSS_MOST_LOST 0.1f /* of its full health, to one blow */

/* Whether it is a boss, and the callback that is running is not its own plugin's. */
bool resolve_resists(const World *world, const Unit *unit);

/* Cuts a forced move down to what the unit gives way to. Returns false if that is nothing. */
bool resolve_limit_move(World *world, Unit *unit, CinderVec *offset, int32_t *ticks);

/* When a buff that would end at `ends_at` does end on this unit; now, if it cannot take hold. */
int32_t resolve_limit(World *world, Unit *unit, DefId buff, CinderUnit source, int32_t ends_at);

#endif
