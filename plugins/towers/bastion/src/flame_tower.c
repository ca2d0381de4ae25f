/* A tower that holds a beam on one foe, and melts its armour with a stacking buff. */
#include "bastion.h"

#define COST 100
#define RANGE 160
#define DAMAGE 2 /* each pulse */
#define FURNACE_DAMAGE 4
#define BREATH_TICKS 30 /* each breath follows the last with no gap */

const CinderBuffDef scorched = {
    CINDER_BUFF("scorched"),
    .name = "Scorched",
    .description = "Each stack takes away half a point of armour.",
    .icon = "icon-scorched",
    .look = "scorched",
    .tint = 0xffb080,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 180,
    .max_stacks = 24,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -0.5f}},
};

#define BREATH                                                                                     \
    .delivery = CINDER_BEAM, .duration = BREATH_TICKS, .period = 10, .damage_type = CINDER_FIRE,   \
    .buff = &scorched

const CinderEffectDef flame = {CINDER_EFFECT("flame"), BREATH, .look = "flame"};
const CinderEffectDef blaze = {CINDER_EFFECT("blaze"), BREATH, .look = "blaze"};

#define BREATHES .targeting = CINDER_TARGET_FOE, .range = RANGE, .cooldown = BREATH_TICKS
#define FLAME_TOWER TOWER, .priority = CINDER_STRONGEST
#define BUILDS_FLAME_TOWER BUILDS_TOWER, .cost = COST, .radius = RANGE, .damage_type = CINDER_FIRE

const CinderSkillDef breathe_flame = {CINDER_SKILL("breathe-flame"), BREATHES, .name = "Flame",
                                      .effect = &flame, .damage = DAMAGE};

const CinderUnitDef flame_tower = {
    CINDER_UNIT("flame-tower"), FLAME_TOWER,
    .name = "Flame Tower",      .look = "flame-tower",
    .icon = "icon-flame-tower", .skills = {[CINDER_SLOT_ATTACK] = &breathe_flame},
};

const CinderSkillDef build_flame_tower = {
    CINDER_SKILL("build-flame-tower"),
    BUILDS_FLAME_TOWER,
    .name = "Flame Tower",
    .description = "Roasts the strongest foe within {radius} for {damage} damage six times a "
                   "second, and melts away up to 12 of its armour.",
    .icon = "icon-flame-tower",
    .damage = DAMAGE,
    .summons = &flame_tower,
    .upgrade = &build_furnace_tower,
    .upgrade_price = 400,
};

const CinderSkillDef breathe_furnace = {CINDER_SKILL("breathe-furnace"), BREATHES,
                                        .name = "Furnace", .effect = &blaze,
                                        .damage = FURNACE_DAMAGE};

const CinderUnitDef furnace_tower = {
    CINDER_UNIT("furnace-tower"), FLAME_TOWER,
    .name = "Furnace Tower",      .look = "furnace-tower",
    .icon = "icon-furnace-tower", .skills = {[CINDER_SLOT_ATTACK] = &breathe_furnace},
};

const CinderSkillDef build_furnace_tower = {
    CINDER_SKILL("build-furnace-tower"),
    BUILDS_FLAME_TOWER,
    .name = "Furnace Tower",
    .description = "Roasts the strongest foe within {radius} for {damage} damage six times a "
                   "second, and melts away up to 12 of its armour. Every Flame Tower gets the "
                   "bellows.",
    .icon = "icon-furnace-tower",
    .damage = FURNACE_DAMAGE,
    .summons = &furnace_tower,
};
