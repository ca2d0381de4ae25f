/* A tower that answers any foe in range with one pulse of an aura. */
#include "bastion.h"

#define COST 80
#define RANGE 150
#define DAMAGE 3
#define GLACIER_DAMAGE 5

#define COLD .look = "frosted", .tint = 0x90c8ff, .flags = CINDER_BUFF_HARMFUL, .duration = 90
#define RING .delivery = CINDER_AURA, .radius = RANGE, .damage_type = CINDER_ICE
#define PULSES .targeting = CINDER_TARGET_SELF, .range = RANGE, .cooldown = 60
#define BUILDS_FROST_TOWER BUILDS_TOWER, .cost = COST, .radius = RANGE, .damage_type = CINDER_ICE

const CinderBuffDef frosted = {
    CINDER_BUFF("frosted"), COLD,
    .name = "Frosted",      .description = "Walks 30% slower.",
    .icon = "icon-frosted", .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.3f}},
};

const CinderEffectDef frost_ring = {CINDER_EFFECT("frost-ring"), RING, .buff = &frosted};

const CinderSkillDef pulse_frost = {
    CINDER_SKILL("pulse-frost"), PULSES,           .name = "Frost",
    .look = "frost-pulse",       .damage = DAMAGE, .effect = &frost_ring};

const CinderUnitDef frost_tower = {
    CINDER_UNIT("frost-tower"), TOWER,
    .name = "Frost Tower",      .look = "frost-tower",
    .icon = "icon-frost-tower", .skills = {[CINDER_SLOT_ATTACK] = &pulse_frost},
};

const CinderSkillDef build_frost_tower = {
    CINDER_SKILL("build-frost-tower"),
    BUILDS_FROST_TOWER,
    .name = "Frost Tower",
    .description = "Each second, all foes within {radius} take {damage} damage and slow by 30%. "
                   "Its neighbours will thank it.",
    .icon = "icon-frost-tower",
    .damage = DAMAGE,
    .summons = &frost_tower,
    .upgrade = &build_glacier_tower,
    .upgrade_price = 400,
};

const CinderBuffDef icebound = {
    CINDER_BUFF("icebound"), COLD,
    .name = "Icebound",      .description = "Walks 40% slower.",
    .icon = "icon-icebound", .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.4f}},
};

const CinderEffectDef glacier_ring = {CINDER_EFFECT("glacier-ring"), RING, .buff = &icebound};

const CinderSkillDef pulse_glacier = {CINDER_SKILL("pulse-glacier"),
                                      PULSES,
                                      .name = "Glacier",
                                      .look = "glacier-pulse",
                                      .damage = GLACIER_DAMAGE,
                                      .effect = &glacier_ring};

const CinderUnitDef glacier_tower = {
    CINDER_UNIT("glacier-tower"), TOWER,
    .name = "Glacier Tower",      .look = "glacier-tower",
    .icon = "icon-glacier-tower", .skills = {[CINDER_SLOT_ATTACK] = &pulse_glacier},
};

const CinderSkillDef build_glacier_tower = {
    CINDER_SKILL("build-glacier-tower"),
    BUILDS_FROST_TOWER,
    .name = "Glacier Tower",
    .description = "Each second, all foes within {radius} take {damage} damage and slow by 40%. "
                   "Every Frost Tower gets the colder heart.",
    .icon = "icon-glacier-tower",
    .damage = GLACIER_DAMAGE,
    .summons = &glacier_tower,
};
