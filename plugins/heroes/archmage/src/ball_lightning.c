/* She becomes the missile: a buff that changes her form, and an aura that hits once each. */
#include "archmage.h"

#define BALL_TICKS 120
#define LIVING_TICKS 135

#define FORM .form = "ball", .grants = CINDER_INVULNERABLE | CINDER_DISARMED | CINDER_SILENCED

/* Or against one great foe, the attacks that she gives up would be worth more. */
static void jolt_a_boss(CinderGame *game, const CinderHit *hit) {
    if (game->units->flags(game, hit->victim) & CINDER_BOSS) {
        CinderDamage again = {
            .source = hit->owner, .amount = hit->damage, .type = CINDER_LIGHTNING};
        game->combat->damage(game, hit->victim, &again);
    }
}

#define TOUCH                                                                                      \
    .delivery = CINDER_AURA, .flags = CINDER_EFFECT_ONCE, .period = 2,                             \
    .damage_type = CINDER_LIGHTNING, .buff = &static_charge, .on_hit = jolt_a_boss

#define BALL_LIGHTNING                                                                             \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_HARM, .cost = 50, .cooldown = 840,        \
    .damage_type = CINDER_LIGHTNING

const CinderBuffDef ball_form = {
    CINDER_BUFF("ball-form"),
    FORM,
    .name = "Ball Lightning",
    .description = "Is swift and cannot be hurt, but casts nothing.",
    .icon = "icon-ball-lightning",
    .duration = BALL_TICKS,
    .modifiers = {{CINDER_SPEED, CINDER_ADD, 3}},
};

const CinderEffectDef ball_touch = {CINDER_EFFECT("ball-touch"), TOUCH, .look = "ball-lightning",
                                    .radius = 50, .duration = BALL_TICKS};

const CinderSkillDef ball_lightning = {
    CINDER_SKILL("ball-lightning"),
    BALL_LIGHTNING,
    .name = "Ball Lightning",
    .description =
        "Become a ball of lightning for {duration}: swift, unhurt, and unable to cast. "
        "Steer through foes, for {damage} damage and Static once each. A boss takes double.",
    .icon = "icon-ball-lightning",
    .damage = 140,
    .effect = &ball_touch,
    .buff = &ball_form,
    .upgrade = &living_storm,
    .upgrade_price = 250,
};

const CinderBuffDef storm_form = {
    CINDER_BUFF("storm-form"),
    FORM,
    .name = "Living Storm",
    .description = "Is very swift and cannot be hurt, but casts nothing.",
    .icon = "icon-living-storm",
    .scale = 1.25f,
    .duration = LIVING_TICKS,
    .modifiers = {{CINDER_SPEED, CINDER_ADD, 4}},
};

const CinderEffectDef storm_touch = {CINDER_EFFECT("storm-touch"), TOUCH, .look = "living-storm",
                                     .radius = 70, .duration = LIVING_TICKS};

const CinderSkillDef living_storm = {
    CINDER_SKILL("living-storm"),
    BALL_LIGHTNING,
    .name = "Living Storm",
    .description =
        "Become a larger, swifter ball for {duration}: unhurt, and unable to cast. "
        "Steer through foes, for {damage} damage and Static once each. A boss takes double.",
    .icon = "icon-living-storm",
    .damage = 200,
    .effect = &storm_touch,
    .buff = &storm_form,
};
