/* A dash at one foe, which cannot miss. The upgrade takes no time, and a kill renews it. */
#include "warrior.h"

#define DASH_TICKS 10
#define ARMS_LENGTH 22 /* from the victim's body */

/* Beside the victim: short of it for a `side` of -1, and past it for 1. */
static CinderVec beside_victim(CinderGame *game, const CinderCast *cast, float side) {
    float gap = game->stats->get(game, cast->target, CINDER_RADIUS) + ARMS_LENGTH;
    return cinder_add(cast->point,
                      cinder_scale(cinder_direction(cast->origin, cast->point), side * gap));
}

/* Returns whether it killed. */
static bool drive_home(CinderGame *game, const CinderCast *cast) {
    follow_thrust(game, cast, cast->target);
    CinderDamage blow = {.source = cast->caster, .amount = cast->damage};
    return game->combat->damage(game, cast->target, &blow).killed;
}

const CinderBuffDef striding = {CINDER_BUFF("striding"), .name = "Striding", .look = "striding",
                                .flags = CINDER_BUFF_UNLISTED, .duration = DASH_TICKS};

static void dash(CinderGame *game, const CinderCast *cast) {
    CinderVec way = cinder_sub(beside_victim(game, cast, -1), cast->origin);
    game->buffs->apply(game, cast->caster, &striding, NULL);
    game->motion->push(game, cast->caster, way, DASH_TICKS);
}

static void arrive(CinderGame *game, const CinderCast *cast) {
    if (game->units->alive(game, cast->target)) {
        game->looks->show(game, "stride", game->units->position(game, cast->target));
        drive_home(game, cast);
    }
}

#define STRIDE                                                                                     \
    .animation = "lunge", .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 200,  \
    .cost = 10, .cooldown = 270, .recovery = 6, .attack_share = 2

const CinderSkillDef stride = {
    CINDER_SKILL("stride"),
    STRIDE,
    .name = "Stride",
    .description = "Dash at a foe up to {range} away, with a thrust for {damage} damage that "
                   "cannot miss.",
    .icon = "icon-stride",
    .channel = DASH_TICKS,
    .damage = 80,
    .on_cast = dash,
    .on_finish = arrive,
    .upgrade = &flash_step,
    .upgrade_price = 300,
};

static void pass_through(CinderGame *game, const CinderCast *cast) {
    game->motion->teleport(game, cast->caster, beside_victim(game, cast, 1));
    game->looks->show_line(game, "flash-step", cast->origin,
                           game->units->position(game, cast->caster));
    if (drive_home(game, cast)) {
        game->skills->set_cooldown(game, cast->caster, cast->slot, 0);
    }
}

const CinderSkillDef flash_step = {
    CINDER_SKILL("flash-step"),
    STRIDE,
    .name = "Flash Step",
    .description = "He is behind them already: a thrust for {damage} damage, from up to {range} "
                   "away. If it kills, it is ready again at once.",
    .icon = "icon-flash-step",
    .look = "flash-cut",
    .damage = 135,
    .on_cast = pass_through,
};
