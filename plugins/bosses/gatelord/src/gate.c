/* What comes through the Gate: rifts and their imps, and at the last the night itself. */
#include "gatelord.h"

#define RIFT_AHEAD 90
#define RING_COUNT 9
#define RING_RADIUS 205
#define ECLIPSE_DRAIN 2 /* a second */

/* Neither a rift nor an imp outlives him. */
static bool follows_master_down(CinderGame *game, CinderUnit self) {
    return !game->units->alive(game, game->units->owner(game, self)) &&
           game->combat->kill(game, self, self);
}

static void burst(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    game->units->remove(game, cast->caster);
}

const CinderSkillDef flare = {
    CINDER_SKILL("flare"),
    .name = "Flare",
    .description = "Spends itself on the Tree, for {damage} damage.",
    .icon = "icon-flare",
    .look = "scorch",
    .targeting = CINDER_TARGET_FOE,
    .range = 50,
    .cooldown = 60,
    .windup = 30,
    .damage = 8,
    .damage_type = CINDER_FIRE,
    .on_cast = burst,
};

static void scamper(CinderGame *game, CinderUnit self) {
    if (!follows_master_down(game, self) && !game->orders->casting(game, self)) {
        cinder_besiege(game, self);
    }
}

const CinderUnitDef imp = {
    CINDER_UNIT("imp"),
    .name = "Cinder imp",
    .description = "A spark with legs, which runs straight for the Tree.",
    .look = "imp",
    .icon = "icon-imp",
    .flags = CINDER_UNCOUNTED,
    .health = 70,
    .speed = 1.1f,
    .radius = 9,
    .skills = {[CINDER_SLOT_ATTACK] = &flare},
    .on_think = scamper,
    .think_period = 20,
};

static void let_imp_through(CinderGame *game, CinderUnit self) {
    if (!follows_master_down(game, self)) {
        CinderSpawn spawn = {.at = game->units->position(game, self),
                             .owner = game->units->owner(game, self)};
        game->units->spawn(game, &imp, &spawn);
    }
}

const CinderUnitDef rift = {
    CINDER_UNIT("rift"),
    .name = "Rift",
    .description = "Lets an imp through every 3 seconds, four in all, unless it is broken first.",
    .look = "rift",
    .icon = "icon-rift",
    .flags = CINDER_STRUCTURE | CINDER_UNCOUNTED,
    .health = 320,
    .radius = 20,
    .lifetime = 780,
    .on_think = let_imp_through,
    .think_period = 180,
};

/* Where he stands, if the ground ahead would leave its imps no way out. */
static void tear_open(CinderGame *game, const CinderCast *cast) {
    bool is_open = game->terrain->ground(game, cast->point) & CINDER_WALKABLE;
    CinderSpawn spawn = {.at = is_open ? cast->point : cast->origin, .owner = cast->caster};
    game->units->spawn(game, &rift, &spawn);
}

const CinderSkillDef open_rift = {
    CINDER_SKILL("open-rift"),
    .name = "Open Rift",
    .description = "For {duration}, imps come through and run for the Tree.",
    .icon = "icon-open-rift",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = RIFT_AHEAD,
    .cooldown = 1500,
    .windup = 70,
    .summons = &rift,
    .on_cast = tear_open,
};

#define DARK                                                                                       \
    .impact_look = "dark-burst", .delivery = CINDER_AREA, .misses = CINDER_STRUCTURE,              \
    .damage_type = CINDER_ARCANE

const CinderEffectDef dusk = {CINDER_EFFECT("dusk"), DARK, .radius = NIGHTFALL_RADIUS};
const CinderEffectDef midnight = {CINDER_EFFECT("midnight"),    DARK,         .look = "gloom",
                                  .flags = CINDER_EFFECT_WARNS, .radius = 70, .delay = 100};

/* The hero steps out of the first, and back in from the second. */
static void darken(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    CinderVec first = cinder_add(cast->point, cinder_vec(RING_RADIUS, 0));
    CinderLaunch launch = {.owner = cast->caster, .damage = cast->damage};
    for (int i = 0; i < RING_COUNT; i++) {
        launch.at = cinder_swing(game, cast->point, first, 2 * CINDER_PI * (float)i / RING_COUNT);
        game->effects->start(game, &midnight, &launch);
    }
}

const CinderSkillDef nightfall = {
    CINDER_SKILL("nightfall"),
    .name = "Nightfall",
    .description =
        "Night falls within {radius} of him, then in a ring beyond that: {damage} damage.",
    .icon = "icon-nightfall",
    .targeting = CINDER_TARGET_DIRECTION,
    .cooldown = 900,
    .windup = 120,
    .recovery = 110,
    .warns = true,
    .damage = 120,
    .effect = &dusk,
    .on_cast = darken,
};

static void drain_objective(CinderGame *game, const CinderBuff *buff) {
    CinderUnit objective = game->match->objective(game);
    if (game->units->alive(game, objective)) {
        CinderDamage drain = {.source = buff->unit, .amount = ECLIPSE_DRAIN, .type = CINDER_ARCANE};
        game->combat->damage(game, objective, &drain);
    }
}

const CinderBuffDef eclipse = {
    CINDER_BUFF("eclipse"),
    .name = "Eclipse",
    .description = "The Tree loses 2 health a second.",
    .icon = "icon-eclipse",
    .period = CINDER_TICKS_PER_SECOND,
    .on_pulse = drain_objective,
};
