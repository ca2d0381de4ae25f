/* A mark that strips armour, and binds its bearers: a thrust at one hurts them all. */
#include "warrior.h"

#define SHARED_PAIN 0.3f
#define FATAL_PAIN 0.45f
#define FLAW_TICKS 540

void spread_through_flaws(CinderGame *game, const CinderCast *cast, CinderUnit victim) {
    if (!game->units->has_tag(game, victim, FLAW_TAG)) {
        return;
    }
    CinderQuery others = {.shape = CINDER_EVERYWHERE,
                          .teams = cast->foes,
                          .tag = FLAW_TAG,
                          .except = &victim,
                          .except_count = 1};
    CinderUnitList bound = game->query->all(game, &others);
    CinderVec from = game->units->position(game, victim);
    for (uint32_t i = 0; i < bound.count; i++) {
        game->looks->show_line(game, "shared-pain", from,
                               game->units->position(game, bound.units[i]));
    }
    float share = game->buffs->has(game, victim, &doomed) ? FATAL_PAIN : SHARED_PAIN;
    CinderDamage echo = {.source = cast->caster, .amount = share * cast->damage};
    strike_each(game, bound, &echo, NULL);
}

#define FLAWED .tags = FLAW_TAG, .flags = CINDER_BUFF_HARMFUL, .duration = FLAW_TICKS

#define FLAW                                                                                       \
    .animation = "guard", .targeting = CINDER_TARGET_POINT, .hint = CINDER_HINT_HARM,              \
    .range = 240, .duration = FLAW_TICKS, .cost = 50, .cooldown = 1200, .windup = 10,              \
    .recovery = 4

const CinderBuffDef flawed = {
    CINDER_BUFF("flawed"),
    FLAWED,
    .name = "Flawed",
    .description = "Has 10 less armour, and feels each thrust at another flawed foe.",
    .icon = "icon-flawed",
    .look = "flawed",
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -10}},
};

const CinderEffectDef scrutiny = {CINDER_EFFECT("scrutiny"), .impact_look = "flaw",
                                  .delivery = CINDER_AREA, .radius = 110, .buff = &flawed};

const CinderSkillDef flaw = {
    CINDER_SKILL("flaw"),
    FLAW,
    .name = "Flaw",
    .description = "All within {radius} share one weakness for {duration}: they lose 10 armour, "
                   "and a thrust at one deals 30% as much to the rest.",
    .icon = "icon-flaw",
    .effect = &scrutiny,
    .upgrade = &fatal_flaw,
    .upgrade_price = 350,
};

const CinderBuffDef doomed = {
    CINDER_BUFF("doomed"),
    FLAWED,
    .name = "Fatally flawed",
    .description = "Has 20 less armour, walks 40% slower, and feels each thrust at another flawed "
                   "foe.",
    .icon = "icon-doomed",
    .look = "doomed",
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -20}, {CINDER_SPEED, CINDER_REDUCE, 0.4f}},
};

const CinderEffectDef verdict = {CINDER_EFFECT("verdict"), .impact_look = "fatal-flaw",
                                 .delivery = CINDER_AREA, .radius = 140, .buff = &doomed};

const CinderSkillDef fatal_flaw = {
    CINDER_SKILL("fatal-flaw"),
    FLAW,
    .name = "Fatal Flaw",
    .description = "For {duration}, all within {radius} lose 20 armour and walk 40% slower, and a "
                   "thrust at one deals 45% as much to the rest.",
    .icon = "icon-fatal-flaw",
    .effect = &verdict,
};
