/* The axe's basic attack: slow and heavy. Its upgrade spills over, by a query. */
#include "warrior.h"

#define CLEAVE_RADIUS 65
#define CLEAVE_SHARE 0.4f

#define SLASH                                                                                      \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 42, .cooldown = 42,         \
    .windup = 12, .recovery = 6, .damage = 68, .attack_share = 1.2f

const CinderSkillDef slash = {
    CINDER_SKILL("slash"),
    SLASH,
    .name = "Slash",
    .description = "One heavy chop, as for firewood. Deals {damage} damage and builds 15 rage.",
    .icon = "icon-slash",
    .look = "chop",
    .on_cast = strike,
    .upgrade = &cleave,
    .upgrade_price = 300,
};

static void strike_through(CinderGame *game, const CinderCast *cast) {
    CinderQuery others = {.at = cast->point,
                          .radius = CLEAVE_RADIUS,
                          .teams = cast->foes,
                          .except = &cast->target,
                          .except_count = 1};
    CinderDamage spill = {.source = cast->caster, .amount = CLEAVE_SHARE * cast->damage};
    strike_each(game, game->query->all(game, &others), &spill, NULL);
    strike(game, cast);
}

const CinderSkillDef cleave = {
    CINDER_SKILL("cleave"),
    SLASH,
    .name = "Cleave",
    .description = "Deals {damage} damage and builds 15 rage. The axe carries on: others within "
                   "{radius} of its victim take 40% as much.",
    .icon = "icon-cleave",
    .look = "cleave",
    .radius = CLEAVE_RADIUS,
    .on_cast = strike_through,
};
