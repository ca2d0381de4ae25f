/* An aura, with a buff that draws him spinning. He stays free to walk and to strike. */
#include "warrior.h"

#define SPIN_TICKS 180

#define SPIN .delivery = CINDER_AURA, .duration = SPIN_TICKS, .period = 12

#define BLADE_SPIN                                                                                 \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_HARM, .cost = 40, .cooldown = 600,        \
    .attack_share = 0.15f

const CinderEffectDef spin = {CINDER_EFFECT("spin"), SPIN, .look = "blade-spin", .radius = 65};

const CinderBuffDef spinning = {CINDER_BUFF("spinning"), .name = "Spinning", .form = "warrior-spin",
                                .flags = CINDER_BUFF_UNLISTED, .duration = SPIN_TICKS};

const CinderSkillDef blade_spin = {
    CINDER_SKILL("blade-spin"),
    BLADE_SPIN,
    .name = "Blade Spin",
    .description = "Spin for {duration}, and go where you please: {damage} damage five times a "
                   "second to all within {radius}.",
    .icon = "icon-blade-spin",
    .damage = 10,
    .effect = &spin,
    .buff = &spinning,
    .upgrade = &whirlwind,
    .upgrade_price = 300,
};

const CinderEffectDef whirl = {CINDER_EFFECT("whirl"), SPIN, .look = "whirlwind", .radius = 80};

const CinderBuffDef whirling = {
    CINDER_BUFF("whirling"),
    .name = "Whirlwind",
    .description = "Moves 50% faster.",
    .icon = "icon-whirlwind",
    .form = "warrior-spin",
    .duration = SPIN_TICKS,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.5f}},
};

const CinderSkillDef whirlwind = {
    CINDER_SKILL("whirlwind"),
    BLADE_SPIN,
    .name = "Whirlwind",
    .description = "Spin for {duration}, moving 50% faster: {damage} damage five times a second "
                   "to all within {radius}.",
    .icon = "icon-whirlwind",
    .damage = 14,
    .effect = &whirl,
    .buff = &whirling,
};
