/* The game's side of the ABI: one table of functions for each idea.
 *
 *     game->combat->heal(game, cast->caster, 20);
 *
 * Call them only from inside a callback, with the `game` that it was given. Every function checks
 * its arguments. A mistake (a stale handle, NaN, a wild count, a definition that is not listed)
 * changes nothing: the call returns zero, false or NULL, and the log says what was wrong and where.
 */
#ifndef CINDER_GAME_H
#define CINDER_GAME_H

#include "buff.h"
#include "combat.h"
#include "effect.h"
#include "event.h"
#include "look.h"
#include "match.h"
#include "maths.h"
#include "motion.h"
#include "order.h"
#include "query.h"
#include "skill.h"
#include "stat.h"
#include "state.h"
#include "terrain.h"
#include "unit.h"

struct CinderGame {
    uint32_t size;
    const CinderMatchApi *match;
    const CinderUnitsApi *units;
    const CinderOrdersApi *orders;
    const CinderMotionApi *motion;
    const CinderQueryApi *query;
    const CinderStatsApi *stats;
    const CinderCombatApi *combat;
    const CinderBuffsApi *buffs;
    const CinderSkillsApi *skills;
    const CinderEffectsApi *effects;
    const CinderEventsApi *events;
    const CinderStateApi *state;
    const CinderTerrainApi *terrain;
    const CinderLooksApi *looks;
    const CinderMathsApi *maths;
};

#endif
