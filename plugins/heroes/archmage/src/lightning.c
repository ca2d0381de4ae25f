/* Lightning's basic attack: slow, but it strikes a small area at once. */
#include "archmage.h"

#define STROKE .delivery = CINDER_AREA, .damage_type = CINDER_LIGHTNING, .buff = &static_charge

#define LIGHTNING                                                                                  \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 190, .cooldown = 56,        \
    .windup = 12, .recovery = 6, .attack_share = 1.5f, .damage_type = CINDER_LIGHTNING

const CinderEffectDef stroke = {CINDER_EFFECT("stroke"), STROKE, .impact_look = "lightning",
                                .radius = 32};

const CinderSkillDef lightning = {
    CINDER_SKILL("lightning-strike"),
    LIGHTNING,
    .name = "Lightning",
    .description = "A bolt from the blue. All within {radius} of its victim take {damage} damage, "
                   "and are charged with Static, which halves their resistance to lightning.",
    .icon = "icon-lightning-strike",
    .damage = 40,
    .effect = &stroke,
    .upgrade = &thunderbolt,
    .upgrade_price = 300,
};

const CinderEffectDef great_stroke = {CINDER_EFFECT("great-stroke"), STROKE,
                                      .impact_look = "thunderbolt", .radius = 56};

const CinderSkillDef thunderbolt = {
    CINDER_SKILL("thunderbolt"),
    LIGHTNING,
    .name = "Thunderbolt",
    .description = "The sky takes it personally. All within {radius} of its victim take {damage} "
                   "damage, and are charged with Static.",
    .icon = "icon-thunderbolt",
    .damage = 50,
    .effect = &great_stroke,
};
