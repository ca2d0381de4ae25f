/* The basic attack: a homing missile. */
#include "archmage.h"

#define ICICLE .delivery = CINDER_MISSILE, .speed = 7, .damage_type = CINDER_ICE

/* What the skill and its upgrade have in common. */
#define ICE_PICK                                                                                   \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 170, .cooldown = 36,        \
    .windup = 10, .recovery = 6, .attack_share = 1, .damage_type = CINDER_ICE

const CinderEffectDef icicle = {CINDER_EFFECT("icicle"), ICICLE, .look = "ice-pick",
                                .impact_look = "ice-impact"};

const CinderSkillDef ice_pick = {
    CINDER_SKILL("ice-pick"),
    ICE_PICK,
    .name = "Ice Pick",
    .description = "Flicks an icicle that never misses, for {damage} damage.",
    .icon = "icon-ice-pick",
    .damage = 30,
    .effect = &icicle,
    .upgrade = &ice_lance,
    .upgrade_price = 250,
};

const CinderEffectDef lance = {CINDER_EFFECT("lance"), ICICLE, .look = "ice-lance",
                               .impact_look = "lance-impact", .buff = &numbed};

const CinderSkillDef ice_lance = {
    CINDER_SKILL("ice-lance"),
    ICE_PICK,
    .name = "Ice Lance",
    .description = "Hurls a far ruder icicle, for {damage} damage. Its victim walks 30% slower "
                   "for a second.",
    .icon = "icon-ice-lance",
    .damage = 90,
    .effect = &lance,
};
