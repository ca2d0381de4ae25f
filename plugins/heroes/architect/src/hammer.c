/* The basic attack: a direct blow, which its upgrade turns into a small area. */
#include "architect.h"

/* What the skill and its upgrade have in common. */
#define HAMMER                                                                                     \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 40, .cooldown = 55,         \
    .windup = 14, .recovery = 8, .attack_share = 1

const CinderSkillDef hammer = {
    CINDER_SKILL("hammer"), HAMMER,
    .name = "Hammer",       .description = "To Rion, everything is a nail. Deals {damage} damage.",
    .icon = "icon-hammer",  .look = "hammer-blow",
    .damage = 18,           .upgrade = &sledgehammer,
    .upgrade_price = 250,
};

const CinderEffectDef shockwave = {CINDER_EFFECT("shockwave"), .impact_look = "shockwave",
                                   .delivery = CINDER_AREA, .radius = 44};

const CinderSkillDef sledgehammer = {
    CINDER_SKILL("sledgehammer"),
    HAMMER,
    .name = "Sledgehammer",
    .description = "Several nails at a time: {damage} damage to all within {radius} of the blow.",
    .icon = "icon-sledgehammer",
    .look = "sledge-blow",
    .damage = 55,
    .effect = &shockwave,
};
