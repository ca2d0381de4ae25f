/* A piercing projectile. It needs no code: the definitions say it all. */
#include "warrior.h"

#define REACH 240

#define WAVE                                                                                       \
    .delivery = CINDER_PROJECTILE, .flags = CINDER_EFFECT_PIERCES, .speed = 8, .distance = REACH

#define SWORD_ENERGY                                                                               \
    .animation = "sweep", .targeting = CINDER_TARGET_DIRECTION, .hint = CINDER_HINT_HARM,          \
    .range = REACH, .cost = 30, .cooldown = 300, .windup = 10, .recovery = 6, .attack_share = 1

const CinderEffectDef sword_wave = {CINDER_EFFECT("sword-wave"), WAVE, .look = "sword-energy",
                                    .radius = 24};

const CinderSkillDef sword_energy = {
    CINDER_SKILL("sword-energy"),
    SWORD_ENERGY,
    .name = "Sword Energy",
    .description = "The cut leaves the blade and flies on for {range}, dealing {damage} damage to "
                   "all in its path. Best served along a road.",
    .icon = "icon-sword-energy",
    .damage = 45,
    .effect = &sword_wave,
    .upgrade = &rending_energy,
    .upgrade_price = 300,
};

const CinderEffectDef rending_wave = {CINDER_EFFECT("rending-wave"), WAVE, .look = "rending-energy",
                                      .radius = 32, .buff = &hamstrung};

const CinderSkillDef rending_energy = {
    CINDER_SKILL("rending-energy"),
    SWORD_ENERGY,
    .name = "Rending Energy",
    .description = "A wider cut flies on for {range}. All in its path take {damage} damage, and "
                   "limp 30% slower for 3 seconds.",
    .icon = "icon-rending-energy",
    .damage = 85,
    .effect = &rending_wave,
};
