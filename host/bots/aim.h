/* Where a harmful skill would do the most, and whether that is enough. */
#ifndef BOTS_AIM_H
#define BOTS_AIM_H

#include "bots/view.h"

/* The worth of a cast is counted in ordinary foes. */
#define WORTH_A_CAST 2
#define LONG_COOLDOWN (15 * CINDER_TICKS_PER_SECOND)

int32_t worth_of(const BotView *view, Query foes);

/* Returns whether the skill is worth casting now, and if it is, fills in any aim that it needs. */
bool aim_to_harm(const BotView *view, DefId id, CinderAim *aim);

/* The skill's effect, if that is an aura that lasts long enough to be carried to foes. */
const CinderEffectDef *carried_aura(const BotView *view, DefId id);

#endif
