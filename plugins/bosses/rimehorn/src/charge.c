/* What it does with its tusks and its weight. The marks last longer than other bosses' do, since
 * its prey may be standing on ice. */
#include "rimehorn.h"

#define CHARGE_SPEED 9
#define CHARGE_TICKS (CHARGE_RANGE / CHARGE_SPEED)
#define TOSS 70 /* how far a victim is thrown */
#define TOSS_TICKS 12
#define CRASH_RADIUS 130 /* pillars so near a crash all fall */

const CinderBuffDef sated = {CINDER_BUFF("sated"), .name = "Sated", .flags = CINDER_BUFF_UNLISTED,
                             .max_stacks = GORES_TO_SATE};

static void gore_and_count(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    game->buffs->apply(game, cast->caster, &sated, NULL);
}

const CinderSkillDef gore = {
    CINDER_SKILL("gore"),
    .name = "Gore",
    .description = "Tears {damage} health from what it came to destroy.",
    .icon = "icon-gore",
    .look = "gore",
    .targeting = CINDER_TARGET_FOE,
    .range = 100,
    .cooldown = 200,
    .windup = 45,
    .recovery = 20,
    .damage = 32,
    .on_cast = gore_and_count,
};

static void toss(CinderGame *game, const CinderHit *hit) {
    if (!hit->killed) {
        CinderVec away = cinder_direction(hit->at, game->units->position(game, hit->victim));
        game->motion->push(game, hit->victim, cinder_scale(away, TOSS), TOSS_TICKS);
    }
}

/* A mark keeps it from hitting anyone twice. */
static void trample(CinderGame *game, const CinderCast *cast) {
    CinderQuery underfoot = {.at = cast->origin,
                             .radius = BODY_RADIUS,
                             .teams = cast->foes,
                             .without_flags = CINDER_STRUCTURE};
    CinderUnitList victims = game->query->all(game, &underfoot);
    for (uint32_t i = 0; i < victims.count; i++) {
        CinderHit hit = {.at = cast->origin, .victim = victims.units[i]};
        if (!game->buffs->has(game, hit.victim, &trampled)) {
            CinderDamage blow = {.source = cast->caster, .amount = cast->damage};
            game->buffs->apply(game, hit.victim, &trampled, NULL);
            hit.killed = game->combat->damage(game, hit.victim, &blow).killed;
            toss(game, &hit);
        }
    }
}

static bool crash(CinderGame *game, const CinderCast *cast) {
    CinderQuery pillars = {.at = cast->origin, .radius = BODY_RADIUS, .def = &pillar};
    if (game->query->all(game, &pillars).count == 0) {
        return false;
    }
    pillars.radius = CRASH_RADIUS;
    CinderUnitList fallen = game->query->all(game, &pillars);
    for (uint32_t i = 0; i < fallen.count; i++) {
        game->combat->kill(game, fallen.units[i], cast->caster);
    }
    game->looks->show(game, "crash", cast->origin);
    game->looks->play(game, "crash", cast->origin);
    game->buffs->apply(game, cast->caster, &dazed, &(CinderBuffOptions){.source = cast->caster});
    return true;
}

static void thunder_on(CinderGame *game, const CinderCast *cast) {
    trample(game, cast);
    if (game->units->alive(game, cast->caster) && !crash(game, cast)) {
        float step = fminf(CHARGE_SPEED, cinder_distance(cast->origin, cast->point));
        game->motion->push(game, cast->caster,
                           cinder_scale(cinder_direction(cast->origin, cast->point), step), 1);
    }
}

static void set_off(CinderGame *game, const CinderCast *cast) {
    game->buffs->remove(game, cast->caster, &sated);
    cinder_besiege(game, cast->caster);
}

const CinderBuffDef trampled = {CINDER_BUFF("trampled"), .name = "Trampled",
                                .flags = CINDER_BUFF_UNLISTED, .duration = CHARGE_TICKS};

const CinderBuffDef dazed = {
    CINDER_BUFF("dazed"),
    .name = "Dazed",
    .description = "Can do nothing, and has 15 less armour.",
    .icon = "icon-dazed",
    .look = "dazed",
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 240,
    .grants = CINDER_STUNNED,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -15}},
};

const CinderSkillDef charge = {
    CINDER_SKILL("charge"),
    .name = "Charge",
    .description =
        "Thunders down the marked line: {damage} damage. A wall of ice stops it, and leaves it dazed.",
    .icon = "icon-charge",
    .animation = "attack",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = CHARGE_RANGE,
    .radius = BODY_RADIUS,
    .cooldown = 840,
    .windup = 100,
    .channel = CHARGE_TICKS,
    .recovery = 60,
    .warns = true,
    .sweeps = true,
    .damage = 140,
    .on_cast = set_off,
    .on_channel = thunder_on,
};

const CinderEffectDef quake = {CINDER_EFFECT("quake"), .delivery = CINDER_AREA,
                               .radius = STOMP_RADIUS, .misses = CINDER_STRUCTURE, .on_hit = toss};

#define STOMP                                                                                      \
    .targeting = CINDER_TARGET_DIRECTION, .cooldown = 720, .windup = 130, .recovery = 50,          \
    .warns = true, .damage = 100, .effect = &quake

const CinderSkillDef stomp = {
    CINDER_SKILL("stomp"),
    STOMP,
    .name = "Stomp",
    .description = "All within {radius} take {damage} damage, and are thrown back.",
    .icon = "icon-stomp",
    .look = "stomp",
};

const CinderSkillDef avalanche = {
    CINDER_SKILL("avalanche"),
    STOMP,
    .name = "Avalanche",
    .description =
        "All within {radius} take {damage} damage, and are thrown back. Then a ring of ice falls beyond them.",
    .icon = "icon-avalanche",
    .look = "avalanche",
    .on_cast = stomp_down_ice,
};
