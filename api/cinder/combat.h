/* Damage and healing.
 *
 * A blow meets, in order: the victim's `on_incoming` hooks, invulnerability, resistance, armour,
 * shields, health. Armour A multiplies damage by 20 / (20 + A). Below zero it multiplies by
 * 2 - 20 / (20 - A), so it treats small blows and large alike and can at most double them.
 */
#ifndef CINDER_COMBAT_H
#define CINDER_COMBAT_H

#include "types.h"

typedef enum CinderDamageType {
    CINDER_PHYSICAL,
    CINDER_FIRE,
    CINDER_ICE,
    CINDER_LIGHTNING,
    CINDER_POISON,
    CINDER_ARCANE,
    CINDER_DAMAGE_TYPE_COUNT
} CinderDamageType;

enum {
    CINDER_IGNORES_ARMOUR = 1 << 0,
    CINDER_NON_LETHAL = 1 << 1, /* leaves at least 1 health */
    CINDER_REFLECTED = 1 << 2   /* a mark for hooks, so that they do not reflect it again */
};

typedef struct CinderDamage {
    CinderUnit source; /* gets the credit; may be stale or none */
    float amount;      /* not negative */
    CinderDamageType type;
    uint32_t flags;
} CinderDamage;

typedef struct CinderDamageResult {
    float dealt; /* health lost */
    bool killed;
} CinderDamageResult;

/* Called in place, before a blow lands, and may change its amount, type and flags. Hooks may deal
 * damage themselves; callbacks nest up to CINDER_MAX_NESTING deep, and deeper ones are skipped. */
typedef void (*CinderIncomingHook)(CinderGame *game, CinderUnit victim, CinderDamage *damage);

#define CINDER_MAX_NESTING 16

/* All three do nothing, quietly, to a unit that died in this tick. */
typedef struct CinderCombatApi {
    uint32_t size;

    CinderDamageResult (*damage)(CinderGame *game, CinderUnit victim, const CinderDamage *damage);
    /* Returns the health gained. */
    float (*heal)(CinderGame *game, CinderUnit unit, float amount);
    /* Kills outright, past hooks, shields and invulnerability; but see boss.h. Returns whether it
     * died. */
    bool (*kill)(CinderGame *game, CinderUnit victim, CinderUnit killer);
} CinderCombatApi;

#endif
