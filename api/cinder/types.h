/* Values that every other header uses.
 *
 * Time is counted in ticks, 60 to the second. Distances are world pixels, with x to the east and
 * y to the south. Speeds are pixels a tick and angles are radians.
 */
#ifndef CINDER_TYPES_H
#define CINDER_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CINDER_TICKS_PER_SECOND 60

/* The longest duration, delay or cooldown: a day. */
#define CINDER_MAX_TICKS (24 * 60 * 60 * CINDER_TICKS_PER_SECOND)

/* No number that a plugin hands over may be larger than this, either way, or NaN. */
#define CINDER_MAX_NUMBER 1e9f

/* What every callback receives, and every call back into the game passes. See game.h. */
typedef struct CinderGame CinderGame;

typedef struct CinderUnitDef CinderUnitDef;
typedef struct CinderSkillDef CinderSkillDef;
typedef struct CinderBuffDef CinderBuffDef;
typedef struct CinderEffectDef CinderEffectDef;
typedef struct CinderCategoryDef CinderCategoryDef;

typedef struct CinderVec {
    float x, y;
} CinderVec;

/* Handles may be kept for any time, in state blocks too. One whose object has gone is stale: it
 * never comes to mean another object. All zeroes is no object. */
typedef struct CinderUnit {
    uint32_t index, generation;
} CinderUnit;

typedef struct CinderEffect {
    uint32_t index, generation;
} CinderEffect;

/* A unit is on one team. Queries take any mix of these bits. */
enum {
    CINDER_DEFENDERS = 1 << 0,
    CINDER_ATTACKERS = 1 << 1,
    CINDER_NEUTRAL = 1 << 2,
    CINDER_ANY_TEAM = CINDER_DEFENDERS | CINDER_ATTACKERS | CINDER_NEUTRAL
};

/* Who a team fights. Neutrals fight nobody, and nobody fights them. */
static inline uint32_t cinder_foes_of(uint32_t team) {
    return team == CINDER_NEUTRAL ? 0 : team ^ (CINDER_DEFENDERS | CINDER_ATTACKERS);
}

/* Whether a call returned a unit at all. To ask if it is still there, use `units->alive`. */
static inline bool cinder_is_unit(CinderUnit unit) {
    return unit.generation != 0;
}

static inline bool cinder_same_unit(CinderUnit a, CinderUnit b) {
    return a.index == b.index && a.generation == b.generation;
}

#endif
