/* Fire's basic attack: a projectile, which the first body in its way takes. */
#include "archmage.h"

#define BURN_SHARE 0.07f

#define BALL .delivery = CINDER_PROJECTILE, .speed = 11, .distance = 240, .damage_type = CINDER_FIRE

#define FIRE_BALL                                                                                  \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 180, .cooldown = 36,        \
    .windup = 8, .recovery = 4, .attack_share = 0.7f, .damage_type = CINDER_FIRE

const CinderEffectDef ember = {CINDER_EFFECT("ember"), BALL, .look = "fire-ball",
                               .impact_look = "fire-impact", .radius = 12};

const CinderSkillDef fire_ball = {
    CINDER_SKILL("fire-ball"),
    FIRE_BALL,
    .name = "Fire Ball",
    .description = "Throws fire in a straight line. The first foe in its way takes {damage} "
                   "damage.",
    .icon = "icon-fire-ball",
    .damage = 22,
    .effect = &ember,
    .upgrade = &searing_ball,
    .upgrade_price = 250,
};

static void singe(CinderGame *game, const CinderHit *hit) {
    ignite(game, hit, &singed, BURN_SHARE);
}

const CinderEffectDef searing_ember = {CINDER_EFFECT("searing-ember"),  BALL,
                                       .look = "searing-ball",          .radius = 14,
                                       .impact_look = "searing-impact", .on_hit = singe};

const CinderSkillDef searing_ball = {
    CINDER_SKILL("searing-ball"),
    FIRE_BALL,
    .name = "Searing Ball",
    .description = "The first foe in its way takes {damage} damage and is Ignited, for 42% as "
                   "much again over 2 seconds.",
    .icon = "icon-searing-ball",
    .damage = 32,
    .effect = &searing_ember,
};
