/* A long wind-up, and a blow to the ground. The upgrade reaches the whole map. */
#include "warrior.h"

#define QUAKE_RADIUS 240
#define STUN_TICKS 120

#define EARTHQUAKE_SLASH                                                                           \
    .animation = "leap", .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_HARM, .cost = 60,    \
    .cooldown = 1800, .windup = 45, .recovery = 16, .damage = 70, .attack_share = 1

const CinderEffectDef quake = {CINDER_EFFECT("quake"), .delivery = CINDER_AREA,
                               .radius = QUAKE_RADIUS, .buff = &hamstrung};

const CinderSkillDef earthquake_slash = {
    CINDER_SKILL("earthquake-slash"),
    EARTHQUAKE_SLASH,
    .name = "Earthquake Slash",
    .description = "Raise the axe, and split the earth: all within {radius} take {damage} damage, "
                   "and limp 30% slower for 3 seconds.",
    .icon = "icon-earthquake-slash",
    .look = "earthquake",
    .effect = &quake,
    .upgrade = &world_splitter,
    .upgrade_price = 450,
};

const CinderBuffDef floored = {
    CINDER_BUFF("floored"),
    .name = "Floored",
    .description = "Can do nothing until the ground holds still.",
    .icon = "icon-floored",
    .look = "floored",
    .flags = CINDER_BUFF_HARMFUL,
    .duration = STUN_TICKS,
    .grants = CINDER_STUNNED,
};

static void shake_the_world(CinderGame *game, const CinderCast *cast) {
    CinderQuery everywhere = {.shape = CINDER_EVERYWHERE, .teams = cast->foes};
    CinderDamage blow = {.source = cast->caster, .amount = cast->damage};
    strike_each(game, game->query->all(game, &everywhere), &blow, &floored);
}

const CinderSkillDef world_splitter = {
    CINDER_SKILL("world-splitter"),
    EARTHQUAKE_SLASH,
    .name = "World Splitter",
    .description = "Every foe on the field takes {damage} damage, and is floored for {duration}.",
    .icon = "icon-world-splitter",
    .look = "world-splitter",
    .duration = STUN_TICKS,
    .on_cast = shake_the_world,
};
