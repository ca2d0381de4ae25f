/* Commands aimed at his own buildings. They work with any tower set, a stranger's too. */
#include "architect.h"

#define REFUND 20
#define MENDED_SHARE 0.4f

static const char *refuse_all_but_buildings(CinderGame *game, const CinderCast *cast) {
    bool is_building = game->units->flags(game, cast->target) & CINDER_STRUCTURE;
    return is_building ? NULL : CINDER_WORDS("That is not a building");
}

const CinderEffectDef collapse = {CINDER_EFFECT("collapse"), .impact_look = "collapse",
                                  .delivery = CINDER_AREA, .radius = 130};

static void pull_down(CinderGame *game, const CinderCast *cast) {
    CinderLaunch rubble = {.owner = cast->caster,
                           .at = cast->point,
                           .damage = game->units->health(game, cast->target)};
    if (game->units->remove(game, cast->target)) {
        game->effects->start(game, &collapse, &rubble);
        game->stats->gain(game, cast->caster, CINDER_MANA, REFUND);
    }
}

const CinderSkillDef demolish = {
    CINDER_SKILL("demolish"),
    .name = "Demolish",
    .description = "Drops one of his towers on all foes within {radius}, for as much damage as it "
                   "has health. He recovers 20 mana, and nothing of its price.",
    .icon = "icon-demolish",
    .look = "rubble",
    .animation = "attack",
    .targeting = CINDER_TARGET_OWNED,
    .hint = CINDER_HINT_HARM,
    .range = 600,
    .cooldown = 1200,
    .windup = 14,
    .effect = &collapse,
    .refuse = refuse_all_but_buildings,
    .on_cast = pull_down,
};

const CinderBuffDef tuned = {
    CINDER_BUFF("tuned"),
    .name = "Tuned up",
    .look = "tuned",
    .duration = 360,
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_PERCENT, 0.6f}},
};

static void mend_and_tune(CinderGame *game, const CinderCast *cast) {
    float whole = game->stats->get(game, cast->target, CINDER_HEALTH);
    game->combat->heal(game, cast->target, whole * MENDED_SHARE);
    game->skills->deliver(game, cast);
}

const CinderSkillDef tune_up = {
    CINDER_SKILL("tune-up"),
    .name = "Tune Up",
    .description = "A well-thrown spanner mends 40% of a tower, which then works 60% "
                   "faster for {duration}.",
    .icon = "icon-tune-up",
    .look = "tinkering",
    .animation = "attack",
    .targeting = CINDER_TARGET_OWNED,
    .hint = CINDER_HINT_EMPOWER,
    .range = 150,
    .cost = 20,
    .cooldown = 600,
    .windup = 14,
    .buff = &tuned,
    .refuse = refuse_all_but_buildings,
    .on_cast = mend_and_tune,
};
