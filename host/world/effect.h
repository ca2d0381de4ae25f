/* Missiles, projectiles, areas, auras and beams. One that ends keeps its row until the tick
 * settles, so an Effect pointer is good for the rest of the tick. */
#ifndef WORLD_EFFECT_H
#define WORLD_EFFECT_H

#include "world/unit.h"

static inline const EffectType *effect_type(const World *world, const Effect *effect) {
    return &world->definitions[effect->type].effect;
}

static inline CinderEffect effect_handle(const World *world, const Effect *effect) {
    return effect ? (CinderEffect){(uint32_t)(effect - world->effects), effect->generation}
                  : (CinderEffect){0, 0};
}

/* Ended or not; NULL for a stale handle. */
static inline Effect *effect_find(const World *world, CinderEffect handle) {
    bool found = handle.index < world->pools[POOL_EFFECTS].end && is_in_use(handle.generation) &&
                 world->effects[handle.index].generation == handle.generation;
    return found ? &world->effects[handle.index] : NULL;
}

/* `launch->team` is given. NULL if it is switched off, or as a mistake if the match is full. */
Effect *effect_start(World *world, DefId type, const CinderLaunch *launch);
void effect_end(World *world, Effect *effect);

/* The unit that an aura is round. */
static inline CinderUnit effect_bearer(const Effect *effect) {
    return cinder_is_unit(effect->target) ? effect->target : effect->owner;
}

/* The effects' phase. */
void effects_step(World *world);
void effects_free_ended(World *world);

/* For effect_step.c: gives one victim the damage, the buff and `on_hit`. */
void effect_strike(World *world, Effect *effect, Unit *victim);
void effect_tell(World *world, const Effect *effect, Callback name, CinderEffectCallback callback);

#endif
