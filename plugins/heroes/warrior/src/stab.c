/* The rapier's basic attack: quick and light. */
#include "warrior.h"

#define BLEED_SHARE 0.2f /* of the blow, at each pulse */

void follow_thrust(CinderGame *game, const CinderCast *cast, CinderUnit victim) {
    sharpen_focus(game, cast->caster);
    spread_through_flaws(game, cast, victim);
}

static void thrust(CinderGame *game, const CinderCast *cast) {
    follow_thrust(game, cast, cast->target);
    strike(game, cast);
}

#define STAB                                                                                       \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 50, .cooldown = 26,         \
    .windup = 6, .recovery = 4, .damage = 33, .attack_share = 0.8f

const CinderSkillDef stab = {
    CINDER_SKILL("stab"),
    STAB,
    .name = "Stab",
    .description = "In and out before they notice. A thrust for {damage} damage, which builds 15 "
                   "rage.",
    .icon = "icon-stab",
    .look = "stab",
    .on_cast = thrust,
    .upgrade = &lacerate,
    .upgrade_price = 250,
};

const CinderBuffDef bleeding = {
    CINDER_BUFF("bleeding"), .name = "Bleeding", .description = "Loses health four times a second.",
    .icon = "icon-bleeding", .look = "bleeding", .flags = CINDER_BUFF_HARMFUL,
    .duration = 120,         .period = 15,
};

static void open_a_vein(CinderGame *game, const CinderCast *cast) {
    CinderBuffOptions wound = {.source = cast->caster, .amount = BLEED_SHARE * cast->damage};
    game->buffs->apply(game, cast->target, &bleeding, &wound);
    thrust(game, cast);
}

const CinderSkillDef lacerate = {
    CINDER_SKILL("lacerate"),
    STAB,
    .name = "Lacerate",
    .description = "A thrust for {damage} damage, which builds 15 rage. The wound bleeds for 2 "
                   "seconds: a fifth as much, four times a second.",
    .icon = "icon-lacerate",
    .look = "lacerate",
    .on_cast = open_a_vein,
};
