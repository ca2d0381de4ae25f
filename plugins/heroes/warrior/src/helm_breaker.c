/* A channelled leap: it takes off in `on_cast` and lands in `on_finish`. */
#include "warrior.h"

#define FLIGHT_TICKS 60
#define LANDING_RADIUS 100
#define COWED_TICKS 480

const CinderBuffDef airborne = {
    CINDER_BUFF("airborne"),
    .name = "Airborne",
    .look = "airborne",
    .flags = CINDER_BUFF_UNLISTED,
    .duration = FLIGHT_TICKS,
    .grants = CINDER_UNTARGETABLE | CINDER_INVULNERABLE | CINDER_UNSTOPPABLE,
};

const CinderEffectDef landing = {CINDER_EFFECT("landing"), .delivery = CINDER_AREA,
                                 .radius = LANDING_RADIUS};

static void take_off(CinderGame *game, const CinderCast *cast) {
    game->buffs->apply(game, cast->caster, &airborne, NULL);
    game->motion->leap(game, cast->caster, cast->point, FLIGHT_TICKS);
}

static void land(CinderGame *game, const CinderCast *cast) {
    strike_where_he_stands(game, cast);
    if (cast->skill == &sky_splitter) {
        game->looks->show(game, "sky-splitter", cast->origin);
    } else {
        game->looks->show(game, "helm-breaker", cast->origin);
    }
}

#define HELM_BREAKER                                                                               \
    .animation = "leap", .targeting = CINDER_TARGET_POINT, .hint = CINDER_HINT_HARM,               \
    .range = 2000, .radius = LANDING_RADIUS, .cost = 60, .cooldown = 1200,                         \
    .channel = FLIGHT_TICKS, .recovery = 12, .attack_share = 2, .effect = &landing,                \
    .on_finish = land

const CinderSkillDef helm_breaker = {
    CINDER_SKILL("helm-breaker"),
    HELM_BREAKER,
    .name = "Helm Breaker",
    .description = "Leap across the battlefield, out of all harm's way, and come down sword first "
                   "for {damage} damage within {radius}.",
    .icon = "icon-helm-breaker",
    .damage = 80,
    .on_cast = take_off,
    .upgrade = &sky_splitter,
    .upgrade_price = 300,
};

const CinderBuffDef cowed = {
    CINDER_BUFF("cowed"),
    .name = "Cowed",
    .description = "Has 10 less armour.",
    .icon = "icon-cowed",
    .look = "cowed",
    .tint = 0xffc090,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = COWED_TICKS,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -10}},
};

static void roar_and_take_off(CinderGame *game, const CinderCast *cast) {
    CinderQuery everywhere = {.shape = CINDER_EVERYWHERE, .teams = cast->foes};
    CinderUnitList foes = game->query->all(game, &everywhere);
    for (uint32_t i = 0; i < foes.count; i++) {
        game->buffs->apply(game, foes.units[i], &cowed,
                           &(CinderBuffOptions){.source = cast->caster});
    }
    take_off(game, cast);
}

const CinderSkillDef sky_splitter = {
    CINDER_SKILL("sky-splitter"),
    HELM_BREAKER,
    .name = "Sky Splitter",
    .description = "Leap with a roar that strips 10 armour from every foe on the field for "
                   "{duration}, and come down for {damage} damage within {radius}.",
    .icon = "icon-sky-splitter",
    .look = "roar",
    .duration = COWED_TICKS,
    .damage = 150,
    .on_cast = roar_and_take_off,
};
