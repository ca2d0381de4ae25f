/* A tower that rolls a slow, piercing projectile. */
#include "bastion.h"

#define COST 60
#define RANGE 130
#define DAMAGE 20
#define AVALANCHE_DAMAGE 30

#define STONE                                                                                      \
    .delivery = CINDER_PROJECTILE, .flags = CINDER_EFFECT_PIERCES, .speed = 3, .radius = 30,       \
    .distance = 170

const CinderEffectDef boulder = {CINDER_EFFECT("boulder"), STONE, .look = "boulder"};
const CinderEffectDef granite = {CINDER_EFFECT("granite"), STONE, .look = "granite"};

#define ROLLS .targeting = CINDER_TARGET_FOE, .range = RANGE, .cooldown = 120, .windup = 10
#define ROCK_TOWER TOWER, .priority = CINDER_NEAREST
#define BUILDS_ROCK_TOWER BUILDS_TOWER, .cost = COST, .radius = RANGE

const CinderSkillDef roll_rock = {CINDER_SKILL("roll-rock"), ROLLS, .name = "Boulder",
                                  .effect = &boulder, .damage = DAMAGE};

const CinderUnitDef rock_tower = {
    CINDER_UNIT("rock-tower"), ROCK_TOWER,
    .name = "Rock Tower",      .look = "rock-tower",
    .icon = "icon-rock-tower", .skills = {[CINDER_SLOT_ATTACK] = &roll_rock},
};

const CinderSkillDef build_rock_tower = {
    CINDER_SKILL("build-rock-tower"),
    BUILDS_ROCK_TOWER,
    .name = "Rock Tower",
    .description = "Bowls a boulder at a foe within {radius}, for {damage} damage to all in its "
                   "way. It loves a crowd.",
    .icon = "icon-rock-tower",
    .damage = DAMAGE,
    .summons = &rock_tower,
    .upgrade = &build_avalanche_tower,
    .upgrade_price = 400,
};

const CinderSkillDef roll_avalanche = {CINDER_SKILL("roll-avalanche"), ROLLS, .name = "Avalanche",
                                       .effect = &granite, .damage = AVALANCHE_DAMAGE};

const CinderUnitDef avalanche_tower = {
    CINDER_UNIT("avalanche-tower"), ROCK_TOWER,
    .name = "Avalanche Tower",      .look = "avalanche-tower",
    .icon = "icon-avalanche-tower", .skills = {[CINDER_SLOT_ATTACK] = &roll_avalanche},
};

const CinderSkillDef build_avalanche_tower = {
    CINDER_SKILL("build-avalanche-tower"),
    BUILDS_ROCK_TOWER,
    .name = "Avalanche Tower",
    .description = "Bowls granite at a foe within {radius}, for {damage} damage to all in its "
                   "way. Every Rock Tower gets the heavier stone.",
    .icon = "icon-avalanche-tower",
    .damage = AVALANCHE_DAMAGE,
    .summons = &avalanche_tower,
};
