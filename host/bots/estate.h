/* A bot's buildings, and what it can tell of a kind of building from its definition. */
#ifndef BOTS_ESTATE_H
#define BOTS_ESTATE_H

#include "bots/view.h"

/* In scratch memory. */
CinderUnitList estate_of(const BotView *view);

/* Whether the slot holds a skill that raises a building, and that a bot may use. */
bool slot_builds(const BotView *view, CinderSlot slot);
float building_range(const BotView *view, DefId type);
bool building_hits_fliers(const World *world, DefId type);
/* Whether it is there to strengthen its neighbours. */
bool building_bars(const World *world, DefId type);
bool building_supports(const World *world, DefId type);
/* How many of the estate stand in range of a place, other than those that support. */
int32_t neighbours_at(const BotView *view, CinderUnitList estate, CinderVec at, float range);

#endif
