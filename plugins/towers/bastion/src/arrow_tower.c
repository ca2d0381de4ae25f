/* The simplest tower: it shoots a missile at the foe that is furthest along. */
#include "bastion.h"

#define COST 40
#define RANGE 150
#define DAMAGE 8
#define LONGBOW_RANGE 190
#define LONGBOW_DAMAGE 15

#define ARROW .impact_look = "arrow-impact", .delivery = CINDER_MISSILE, .speed = 8

const CinderEffectDef arrow = {CINDER_EFFECT("arrow"), ARROW, .look = "arrow"};
const CinderEffectDef long_arrow = {CINDER_EFFECT("long-arrow"), ARROW, .look = "long-arrow"};

#define SHOOTS .targeting = CINDER_TARGET_FOE, .cooldown = 40, .windup = 6
#define ARROW_TOWER TOWER, .priority = CINDER_FIRST

const CinderSkillDef shoot_arrow = {CINDER_SKILL("shoot-arrow"),
                                    SHOOTS,
                                    .name = "Arrow",
                                    .effect = &arrow,
                                    .range = RANGE,
                                    .damage = DAMAGE};

const CinderUnitDef arrow_tower = {
    CINDER_UNIT("arrow-tower"), ARROW_TOWER,
    .name = "Arrow Tower",      .look = "arrow-tower",
    .icon = "icon-arrow-tower", .skills = {[CINDER_SLOT_ATTACK] = &shoot_arrow},
};

const CinderSkillDef build_arrow_tower = {
    CINDER_SKILL("build-arrow-tower"),
    BUILDS_TOWER,
    .name = "Arrow Tower",
    .description = "Cheap, quick and never misses. Shoots the leading foe within {radius} for "
                   "{damage} damage.",
    .icon = "icon-arrow-tower",
    .cost = COST,
    .radius = RANGE,
    .damage = DAMAGE,
    .summons = &arrow_tower,
    .upgrade = &build_longbow_tower,
    .upgrade_price = 400,
};

const CinderSkillDef shoot_longbow = {CINDER_SKILL("shoot-longbow"),
                                      SHOOTS,
                                      .name = "Longbow",
                                      .effect = &long_arrow,
                                      .range = LONGBOW_RANGE,
                                      .damage = LONGBOW_DAMAGE};

const CinderUnitDef longbow_tower = {
    CINDER_UNIT("longbow-tower"), ARROW_TOWER,
    .name = "Longbow Tower",      .look = "longbow-tower",
    .icon = "icon-longbow-tower", .skills = {[CINDER_SLOT_ATTACK] = &shoot_longbow},
};

const CinderSkillDef build_longbow_tower = {
    CINDER_SKILL("build-longbow-tower"),
    BUILDS_TOWER,
    .name = "Longbow Tower",
    .description = "Shoots the leading foe within {radius} for {damage} damage. Every Arrow Tower "
                   "gets the new bows.",
    .icon = "icon-longbow-tower",
    .cost = COST,
    .radius = LONGBOW_RANGE,
    .damage = LONGBOW_DAMAGE,
    .summons = &longbow_tower,
};
