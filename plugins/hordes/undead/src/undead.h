/* The horde's definitions, for the files that share them. */
#ifndef UNDEAD_H
#define UNDEAD_H

#include <cinder/cinder.h>

/* What a minion does to the objective is its `leak_damage`, so its effects pass buildings by. */
#define SPARES_BUILDINGS .misses = CINDER_STRUCTURE

/* Starts an effect where a minion has died. It outlives the minion, and stays on its team. */
static inline void leave_behind(CinderGame *game, CinderUnit fallen, const CinderEffectDef *def) {
    CinderLaunch here = {
        .owner = fallen,
        .team = game->units->team(game, fallen),
        .at = game->units->position(game, fallen),
    };
    game->effects->start(game, def, &here);
}

extern const CinderUnitDef zombie, boomer, necromancer;
extern const CinderEffectDef poison_pool, explosion, dread;
extern const CinderBuffDef sickened;

#endif
