/* An aura and a turn of speed. It needs no code: the definitions say it all. */
#include "archmage.h"

#define BURNING_TICKS 240

#define AURA                                                                                       \
    .delivery = CINDER_AURA, .duration = BURNING_TICKS, .period = 15, .damage_type = CINDER_FIRE

#define BURNING                                                                                    \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_HARM, .cost = 30, .cooldown = 600,        \
    .damage_type = CINDER_FIRE

const CinderBuffDef fleet_flame = {
    CINDER_BUFF("fleet-flame"),
    .name = "Burning",
    .description = "Runs 40% faster.",
    .icon = "icon-burning",
    .look = "fleet-flame",
    .duration = BURNING_TICKS,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.4f}},
};

const CinderEffectDef fire_ring = {CINDER_EFFECT("fire-ring"), AURA, .look = "burning",
                                   .radius = 110};

const CinderSkillDef burning = {
    CINDER_SKILL("burning"),
    BURNING,
    .name = "Burning",
    .description = "She burns for {duration}, and runs 40% faster. All within {radius} take "
                   "{damage} damage four times a second.",
    .icon = "icon-burning",
    .damage = 9,
    .effect = &fire_ring,
    .buff = &fleet_flame,
    .upgrade = &inferno,
    .upgrade_price = 300,
};

const CinderBuffDef wildfire = {
    CINDER_BUFF("wildfire"),
    .name = "Inferno",
    .description = "Runs 80% faster.",
    .icon = "icon-inferno",
    .look = "fleet-flame",
    .duration = BURNING_TICKS,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.8f}},
};

const CinderEffectDef inferno_ring = {CINDER_EFFECT("inferno-ring"), AURA, .look = "inferno",
                                      .radius = 150};

const CinderSkillDef inferno = {
    CINDER_SKILL("inferno"),
    BURNING,
    .name = "Inferno",
    .description = "She blazes for {duration}, and runs 80% faster. All within {radius} take "
                   "{damage} damage four times a second.",
    .icon = "icon-inferno",
    .damage = 16,
    .effect = &inferno_ring,
    .buff = &wildfire,
};
