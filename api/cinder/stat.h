/* Stats, the modifiers that change them, and resources such as mana.
 *
 *     stat = (base + additions + conversions) x (1 + percentages) x (1 - strongest reduction)
 *
 * Every modifier belongs to a buff, which names its source. A stat is worked out afresh from the
 * buffs that are left, so removing one undoes it exactly.
 */
#ifndef CINDER_STAT_H
#define CINDER_STAT_H

#include "definition.h"

/* The game's own stats. Each is 0 unless noted. */
#define CINDER_HEALTH "health"             /* the maximum, at least 1; raising it heals as much */
#define CINDER_HEALTH_REGEN "health-regen" /* a second; never kills */
#define CINDER_MANA "mana"                 /* a resource */
#define CINDER_MANA_REGEN "mana-regen"     /* a second */
#define CINDER_SPEED "speed"               /* from 0 to CINDER_MAX_SPEED */
#define CINDER_RADIUS "radius"             /* of the body, from 0 to CINDER_MAX_RADIUS */
#define CINDER_ARMOUR "armour"             /* see combat.h */
#define CINDER_ATTACK "attack"             /* added to skills' damage: see skill.h */
#define CINDER_POWER "power"               /* 1; multiplies damage outside the attack slot */
#define CINDER_ATTACK_HASTE "attack-haste" /* 1; how fast the attack slot recharges */
#define CINDER_HASTE "haste"               /* 1; how fast the other slots do */
#define CINDER_STRENGTH "strength"         /* means what a unit's conversions say */
#define CINDER_INTELLIGENCE "intelligence" /* likewise */
/* The share of one type of damage that is ignored: 1 is immunity, and below 0 is weakness. */
#define CINDER_RESIST_PHYSICAL "resist-physical"
#define CINDER_RESIST_FIRE "resist-fire"
#define CINDER_RESIST_ICE "resist-ice"
#define CINDER_RESIST_LIGHTNING "resist-lightning"
#define CINDER_RESIST_POISON "resist-poison"
#define CINDER_RESIST_ARCANE "resist-arcane"

#define CINDER_MAX_SPEED 256.0f
#define CINDER_MAX_RADIUS 256.0f

/* A plugin's own stat. Listed in a unit's `resources`, it is also the maximum of a resource, and
 * the HUD gives that a gauge. */
typedef struct CinderStatDef {
    CinderDef def;
    const char *name;
    float base;        /* on units that do not give one */
    const char *regen; /* as a resource: the stat that says how much it gains a second */
    uint32_t colour;   /* as a resource: its gauge's, 0xRRGGBB */
} CinderStatDef;

#define CINDER_STAT(id) CINDER_DEF(CinderStatDef, CINDER_DEF_STAT, id)

typedef enum CinderOperation {
    CINDER_ADD,
    CINDER_PERCENT, /* as a share: 0.3 is +30% */
    CINDER_REDUCE   /* as a share; only the strongest counts, which is what a slow wants */
} CinderOperation;

typedef struct CinderModifier {
    const char *stat;
    CinderOperation operation;
    float value;
} CinderModifier;

typedef struct CinderBaseStat {
    const char *stat;
    float value;
} CinderBaseStat;

/* Each point of `from` adds `rate` to `to`. What one conversion adds does not feed another. */
typedef struct CinderConversion {
    const char *from;
    const char *to;
    float rate;
} CinderConversion;

typedef struct CinderResource {
    const char *stat;
    float starts_at; /* the share of the maximum held on spawning and on revival */
} CinderResource;

typedef struct CinderStatsApi {
    uint32_t size;

    float (*get)(CinderGame *game, CinderUnit unit, const char *stat);
    /* How much of a resource the unit holds; 0 if it has no such resource. A NULL `stat` means
     * its first resource, here and in `gain`. */
    float (*resource)(CinderGame *game, CinderUnit unit, const char *stat);
    /* Adds to a resource, or takes from it, within 0 and the maximum. Returns the real change. */
    float (*gain)(CinderGame *game, CinderUnit unit, const char *stat, float amount);
} CinderStatsApi;

#endif
