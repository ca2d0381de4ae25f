/* The ground that is marked before a blow. The player's view and the bots read the same marks. */
#ifndef WORLD_WARNING_H
#define WORLD_WARNING_H

#include "world/effect.h"
#include "world/slot.h"

static inline bool cast_warns(const World *world, const Actor *actor) {
    if (actor->phase != CAST_WINDUP && actor->phase != CAST_CHANNEL) {
        return false;
    }
    const CinderSkillDef *def = &skill_type(world, actor->cast_skill)->def;
    return def->warns && (actor->phase == CAST_WINDUP || def->sweeps);
}

/* Where its mark ends: a projectile's at the end of its way, and any other where it is. */
static inline CinderVec effect_mark_end(const World *world, const Effect *effect) {
    const CinderEffectDef *def = &effect_type(world, effect)->def;
    if (def->delivery != CINDER_PROJECTILE || !(def->flags & CINDER_EFFECT_WARNS)) {
        return effect->at;
    }
    return cinder_toward(effect->at, cinder_add(effect->at, effect->velocity),
                         effect->distance_left);
}

#endif
