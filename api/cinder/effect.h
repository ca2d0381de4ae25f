/* Effects: what carries a skill to its victims.
 *
 * Of the six deliveries, four are effects: missile, projectile, area and aura. The guardian and the
 * tower are units that attack by themselves: see `CinderSkillDef.summons`.
 */
#ifndef CINDER_EFFECT_H
#define CINDER_EFFECT_H

#include "combat.h"
#include "definition.h"

typedef enum CinderDelivery {
    /* Homes on `target` and hits it; with a radius, everyone round it. Ends if the target goes. */
    CINDER_MISSILE,
    /* Flies at `toward` for `distance`, or with none as far as that point. Ends at its first victim
     * unless it pierces. */
    CINDER_PROJECTILE,
    /* A circle that pulses. With a speed it drifts at `toward`, for `distance` if there is one. */
    CINDER_AREA,
    /* A circle that pulses round `target`, or else round its owner, and ends with that unit. */
    CINDER_AURA,
    /* A line from its owner that pulses on `target` alone. Ends with either, or past `distance`. */
    CINDER_BEAM,
    CINDER_DELIVERY_COUNT
} CinderDelivery;

enum {
    CINDER_EFFECT_PIERCES = 1 << 0, /* a projectile flies on, and hits each victim once */
    CINDER_EFFECT_ONCE = 1 << 1,    /* a circle hits each victim once, however often it pulses */
    CINDER_EFFECT_ALLIES = 1 << 2,  /* hits its own team in place of its foes */
    CINDER_EFFECT_ENDLESS = 1 << 3, /* has no duration */
    /* A circle is marked on the ground during its delay; a projectile's way, until it has passed.
     */
    CINDER_EFFECT_WARNS = 1 << 4,
    CINDER_EFFECT_FLAGS = (1 << 5) - 1
};

/* An effect as its callbacks see it. */
typedef struct CinderHit {
    CinderEffect effect;
    CinderUnit owner; /* may be stale */
    uint32_t foes;
    CinderVec at;
    float damage;
    CinderUnit victim; /* in `on_hit` only, as are the next two */
    float dealt;
    bool killed;
} CinderHit;

typedef void (*CinderEffectCallback)(CinderGame *game, const CinderHit *hit);

struct CinderEffectDef {
    CinderDef def;
    const char *look;
    const char *impact_look; /* shown where a missile or projectile strikes, or a circle pulses */
    CinderDelivery delivery;
    uint32_t flags;

    float speed, radius, distance;
    /* After `delay`, a circle or beam pulses every `period` ticks for `duration`, the last tick
     * included: 120 and 10 make twelve pulses. With no duration it pulses once, as the delay ends;
     * but an area that drifts for a distance lasts all the way. */
    int32_t delay, duration, period;
    uint32_t misses; /* units with any of these flags */

    /* Each victim takes the damage, then gets the buff, then `on_hit` is called. */
    float damage;
    CinderDamageType damage_type;
    const CinderBuffDef *buff;

    CinderEffectCallback on_hit;
    CinderEffectCallback on_pulse; /* after each pulse's hits, even if there were none */
    CinderEffectCallback on_end;   /* whatever ended it */
};

#define CINDER_EFFECT(id) CINDER_DEF(CinderEffectDef, CINDER_DEF_EFFECT, id)

typedef struct CinderLaunch {
    CinderUnit owner;
    uint32_t team; /* 0 for the owner's; give one if the owner may be gone */
    CinderVec at;  /* where it starts; auras and beams ignore it */
    CinderVec toward;
    CinderUnit target;
    float damage; /* 0 for the definition's */
} CinderLaunch;

typedef struct CinderEffectsApi {
    uint32_t size;

    /* Effects act after units do, so one that a cast starts takes its first step in that tick. */
    CinderEffect (*start)(CinderGame *game, const CinderEffectDef *def, const CinderLaunch *launch);
    bool (*alive)(CinderGame *game, CinderEffect effect);
    bool (*end)(CinderGame *game, CinderEffect effect);
    bool (*extend)(CinderGame *game, CinderEffect effect, int32_t ticks);
    bool (*resize)(CinderGame *game, CinderEffect effect, float radius);
    /* Sets a projectile or area going at a new velocity, for `distance` more pixels. */
    bool (*redirect)(CinderGame *game, CinderEffect effect, CinderVec velocity, float distance);
} CinderEffectsApi;

#endif
