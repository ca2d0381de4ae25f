/* A thrust along a strip, which no armour turns. */
#include "warrior.h"

#define HALF_WIDTH 18

/* Returns where the thrust ends. */
static CinderVec run_through(CinderGame *game, const CinderCast *cast) {
    CinderQuery strip = {.shape = CINDER_STRIP,
                         .at = cast->origin,
                         .to = cinder_toward(cast->origin, cast->point, cast->skill->range),
                         .radius = HALF_WIDTH,
                         .teams = cast->foes};
    CinderUnitList victims = game->query->all(game, &strip);
    if (victims.count > 0) {
        /* It is one thrust however many it strikes, and a flawed victim makes the most of it. */
        strip.tag = FLAW_TAG;
        CinderUnit flawed_one = game->query->best(game, &strip, CINDER_NEAREST);
        follow_thrust(game, cast, cinder_is_unit(flawed_one) ? flawed_one : victims.units[0]);
    }
    for (uint32_t i = 0; i < victims.count; i++) {
        bool is_armoured = game->stats->get(game, victims.units[i], CINDER_ARMOUR) > 0;
        CinderDamage blow = {.source = cast->caster,
                             .amount = cast->damage,
                             .flags = is_armoured ? CINDER_IGNORES_ARMOUR : 0};
        strike_each(game, (CinderUnitList){&victims.units[i], 1}, &blow, cast->skill->buff);
    }
    return strip.to;
}

static void puncture_all(CinderGame *game, const CinderCast *cast) {
    CinderVec end = run_through(game, cast);
    game->looks->show_line(game, "puncture", cast->origin, end);
}

static void skewer_all(CinderGame *game, const CinderCast *cast) {
    CinderVec end = run_through(game, cast);
    game->looks->show_line(game, "skewer", cast->origin, end);
}

#define PUNCTURE                                                                                   \
    .animation = "lunge", .targeting = CINDER_TARGET_DIRECTION, .hint = CINDER_HINT_HARM,          \
    .radius = HALF_WIDTH, .cost = 30, .cooldown = 240, .windup = 8, .recovery = 8,                 \
    .attack_share = 1.2f

const CinderSkillDef puncture = {
    CINDER_SKILL("puncture"),
    PUNCTURE,
    .name = "Puncture",
    .description = "A thrust through all in a line {range} long, for {damage} damage. No armour "
                   "turns it.",
    .icon = "icon-puncture",
    .range = 150,
    .damage = 60,
    .on_cast = puncture_all,
    .upgrade = &skewer,
    .upgrade_price = 300,
};

const CinderSkillDef skewer = {
    CINDER_SKILL("skewer"),
    PUNCTURE,
    .name = "Skewer",
    .description = "A thrust through all in a line {range} long, for {damage} damage past any "
                   "armour. They limp 30% slower for 3 seconds.",
    .icon = "icon-skewer",
    .range = 200,
    .damage = 85,
    .buff = &hamstrung,
    .on_cast = skewer_all,
};
