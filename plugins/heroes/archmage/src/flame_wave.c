/* A piercing projectile that sets its victims alight. */
#include "archmage.h"

#define REACH 280
#define BURN_SHARE (1.0f / 9) /* so that the nine pulses deal as much again */

#define WAVE                                                                                       \
    .delivery = CINDER_PROJECTILE, .flags = CINDER_EFFECT_PIERCES, .speed = 7, .distance = REACH,  \
    .damage_type = CINDER_FIRE

#define FLAME_WAVE                                                                                 \
    .targeting = CINDER_TARGET_DIRECTION, .hint = CINDER_HINT_HARM, .range = REACH, .cost = 35,    \
    .cooldown = 270, .windup = 12, .recovery = 6, .damage_type = CINDER_FIRE

static void set_ablaze(CinderGame *game, const CinderHit *hit) {
    ignite(game, hit, &ablaze, BURN_SHARE);
}

const CinderEffectDef flame_front = {CINDER_EFFECT("flame-front"), WAVE, .look = "flame-wave",
                                     .radius = 36, .on_hit = set_ablaze};

const CinderSkillDef flame_wave = {
    CINDER_SKILL("flame-wave"),
    FLAME_WAVE,
    .name = "Flame Wave",
    .description =
        "Fire rolls out for {range}. All in its path take {damage} damage and are "
        "Ignited, for as much again over 3 seconds. The Ignited resist fire half as well.",
    .icon = "icon-flame-wave",
    .damage = 48,
    .effect = &flame_front,
    .upgrade = &fire_tide,
    .upgrade_price = 300,
};

static void engulf(CinderGame *game, const CinderHit *hit) {
    ignite(game, hit, &engulfed, BURN_SHARE);
}

const CinderEffectDef tide_front = {CINDER_EFFECT("tide-front"), WAVE, .look = "fire-tide",
                                    .radius = 50, .on_hit = engulf};

const CinderSkillDef fire_tide = {
    CINDER_SKILL("fire-tide"),
    FLAME_WAVE,
    .name = "Fire Tide",
    .description = "A wider wave deals {damage} damage. Its victims are Ignited for as much again "
                   "over 3 seconds, and walk 25% slower while they burn.",
    .icon = "icon-fire-tide",
    .damage = 60,
    .effect = &tide_front,
};
