/* What keeps a boss from being held for ever, or felled at a stroke. See cinder/boss.h. */
#ifndef WORLD_RESOLVE_H
#define WORLD_RESOLVE_H

#include "world/buff.h"

#define BOSS_MOST_SLOWED 0.5f
#define BOSS_MOST_LOST 0.1f /* of its full health, to one blow */

/* When a buff that would end at `ends_at` does end on this unit; now, if it cannot take hold. */
int32_t resolve_limit(World *world, Unit *unit, DefId buff, CinderUnit source, int32_t ends_at);

#endif
