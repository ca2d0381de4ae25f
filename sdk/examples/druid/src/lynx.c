/* The lynx runs down what has got past. */
#include "druid.h"

#define LEAP_TICKS 16

static const CinderUnitDef lynx = {
    CINDER_UNIT("lynx"),
    DRUID_BODY,
    .name = "Maeve, the Lynx",
    .description = "Frail, swift, and deadly to one foe at a time.",
    .look = "lynx",
    .icon = "portrait-lynx",
    .health = 220,
    .speed = 3.1f,
    .radius = 14,
};

static const CinderSkillDef claw = {
    CINDER_SKILL("claw"), .name = "Claw", .description = "Quick slashes, each for {damage} damage.",
    .icon = "icon-claw",  .look = "claw", .targeting = CINDER_TARGET_FOE,
    .range = 42,          .cooldown = 22, .windup = 6,
    .recovery = 4,        .damage = 24,   .attack_share = 1,
};

/* The blow waits on the ground for her to land. */
static const CinderEffectDef landing = {
    CINDER_EFFECT("landing"), .impact_look = "landing", .delivery = CINDER_AREA, .radius = 70,
    .delay = LEAP_TICKS,
};

static void leap(CinderGame *game, const CinderCast *cast) {
    game->motion->leap(game, cast->caster, cast->point, LEAP_TICKS);
    game->skills->deliver(game, cast);
}

static const CinderSkillDef ambush = {
    CINDER_SKILL("ambush"), .inherits = true, .name = "Ambush",
    .icon = "icon-ambush",  .range = 340,     .damage = 90,
};

static const CinderSkillDef pounce = {
    CINDER_SKILL("pounce"),
    .name = "Pounce",
    .description = "Leaps up to {range}, and lands on foes within {radius} for {damage} damage.",
    .icon = "icon-pounce",
    .targeting = CINDER_TARGET_POINT,
    .range = 240,
    .cost = 25,
    .cooldown = 6 * SECONDS,
    .recovery = LEAP_TICKS,
    .damage = 50,
    .effect = &landing,
    .upgrade = &ambush,
    .upgrade_price = 250,
    .on_cast = leap,
};

static const CinderBuffDef bleeding = {
    CINDER_BUFF("bleeding"), .name = "Bleeding",    .description = "Loses health twice a second.",
    .icon = "icon-bleeding", .look = "bleeding",    .flags = CINDER_BUFF_HARMFUL,
    .duration = 4 * SECONDS, .period = SECONDS / 2,
};

static void open_wound(CinderGame *game, const CinderCast *cast) {
    CinderBuffOptions wound = {.source = cast->caster, .amount = cast->damage};
    game->buffs->apply(game, cast->target, &bleeding, &wound);
}

static const CinderSkillDef rake = {
    CINDER_SKILL("rake"),
    .name = "Rake",
    .description = "A foe bleeds for {duration}: {damage} damage twice a second.",
    .icon = "icon-rake",
    .look = "rake",
    .animation = "attack",
    .targeting = CINDER_TARGET_FOE,
    .range = 48,
    .cost = 20,
    .cooldown = 6 * SECONDS,
    .windup = 6,
    .damage = 18,
    .buff = &bleeding,
    .on_cast = open_wound,
};

const CinderCategoryDef lynx_form = {
    CINDER_CATEGORY("lynx-form"),
    .name = "Lynx",
    .description = "Hunt them one by one. She can take any form at any time.",
    .icon = "icon-lynx",
    .skills = {[CINDER_SLOT_ATTACK] = &claw, [CINDER_SLOT_Q] = &pounce, [CINDER_SLOT_W] = &rake},
    .unit = &lynx,
};
