/* The basic attack: a direct blow, with an `on_cast` that adds to it. */
#include "warrior.h"

/* What the skill and its upgrade have in common. */
#define STICK                                                                                      \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 40, .cooldown = 32,         \
    .windup = 8, .recovery = 4, .damage = 40, .attack_share = 1

const CinderSkillDef stick = {
    CINDER_SKILL("stick"),
    STICK,
    .name = "Stick",
    .description = "The pointed end goes in the enemy. Deals {damage} damage and builds 15 rage.",
    .icon = "icon-stick",
    .look = "slash",
    .on_cast = strike,
    .upgrade = &relentless_stick,
    .upgrade_price = 250,
};

const CinderBuffDef momentum = {
    CINDER_BUFF("momentum"),
    .name = "Momentum",
    .description = "Each stack adds 3 attack and 10% attack speed.",
    .icon = "icon-momentum",
    .look = "momentum",
    .duration = 150,
    .max_stacks = 4,
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 3}, {CINDER_ATTACK_HASTE, CINDER_ADD, 0.1f}},
};

static void strike_relentlessly(CinderGame *game, const CinderCast *cast) {
    strike(game, cast);
    game->buffs->apply(game, cast->caster, &momentum, NULL);
}

const CinderSkillDef relentless_stick = {
    CINDER_SKILL("relentless-stick"),
    STICK,
    .name = "Relentless Stick",
    .description = "Deals {damage} damage and builds 15 rage. Each blow in a row adds 3 attack "
                   "and 10% attack speed, up to four times.",
    .icon = "icon-relentless-stick",
    .look = "relentless-slash",
    .on_cast = strike_relentlessly,
};
