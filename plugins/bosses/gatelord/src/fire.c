/* His sword and his fire. Each marks the ground first, for long enough to walk clear. */
#include "gatelord.h"

#define SPOKES 8
#define HUB 90              /* the spokes start so far out, and so it is safe at his feet */
#define SUNDER_SPREAD 0.75f /* radians to each side */

const CinderEffectDef firebrand = {
    CINDER_EFFECT("firebrand"), .look = "firebrand", .impact_look = "scorch",
    .delivery = CINDER_MISSILE, .speed = 5,          .damage_type = CINDER_FIRE};

const CinderSkillDef brand = {
    CINDER_SKILL("brand"),
    .name = "Brand",
    .description = "Burns {damage} health from what he came to destroy.",
    .icon = "icon-brand",
    .targeting = CINDER_TARGET_FOE,
    .range = 150,
    .cooldown = 200,
    .windup = 40,
    .damage = 22,
    .effect = &firebrand,
};

#define FISSURE                                                                                    \
    .look = "fissure", .delivery = CINDER_PROJECTILE, .misses = CINDER_STRUCTURE,                  \
    .damage_type = CINDER_FIRE

const CinderEffectDef fissure = {CINDER_EFFECT("fissure"), FISSURE, .flags = CINDER_EFFECT_PIERCES,
                                 .speed = 20, .radius = 36};

const CinderEffectDef spoke = {CINDER_EFFECT("spoke"),
                               FISSURE,
                               .flags = CINDER_EFFECT_PIERCES | CINDER_EFFECT_WARNS,
                               .speed = 9,
                               .radius = 20,
                               .distance = 340,
                               .delay = 75};

static void send_spoke(CinderGame *game, const CinderCast *cast, float angle) {
    CinderVec ahead = cinder_toward(cast->origin, cast->point, HUB);
    CinderVec from = cinder_swing(game, cast->origin, ahead, angle);
    CinderLaunch launch = {.owner = cast->caster,
                           .at = from,
                           .toward = cinder_toward(cast->origin, from, 2 * HUB),
                           .damage = cast->damage};
    game->effects->start(game, &spoke, &launch);
}

#define CLEAVE                                                                                     \
    .animation = "attack", .targeting = CINDER_TARGET_DIRECTION, .range = CLEAVE_RANGE,            \
    .cooldown = 480, .windup = 80, .recovery = 50, .warns = true, .sweeps = true, .damage = 130,   \
    .effect = &fissure

const CinderSkillDef cleave = {
    CINDER_SKILL("cleave"),
    CLEAVE,
    .name = "Cleave",
    .description = "Splits the ground along the marked line: {damage} damage.",
    .icon = "icon-cleave",
};

/* The late ones run where a hero who stepped aside from the first would be. */
static void cleave_and_branch(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    send_spoke(game, cast, -SUNDER_SPREAD);
    send_spoke(game, cast, SUNDER_SPREAD);
}

const CinderSkillDef sunder = {
    CINDER_SKILL("sunder"),
    CLEAVE,
    .name = "Sunder",
    .description =
        "Splits the ground along the marked line, then to each side of it: {damage} damage.",
    .icon = "icon-sunder",
    .on_cast = cleave_and_branch,
};

static void send_spokes(CinderGame *game, const CinderCast *cast) {
    for (int i = 0; i < SPOKES; i++) {
        send_spoke(game, cast, 2 * CINDER_PI * (float)i / SPOKES);
    }
}

const CinderSkillDef firewheel = {
    CINDER_SKILL("firewheel"),
    .name = "Firewheel",
    .description =
        "Fire runs out along eight marked spokes: {damage} damage. It is safe between them, and at his feet.",
    .icon = "icon-firewheel",
    .look = "firewheel",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 780,
    .windup = 40,
    .recovery = 75,
    .damage = 100,
    .effect = &spoke,
    .on_cast = send_spokes,
};

const CinderEffectDef embers = {
    CINDER_EFFECT("embers"),
    .look = "embers",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 50,
    .duration = 180,
    .period = 30,
    .misses = CINDER_STRUCTURE,
    .damage = 10,
    .damage_type = CINDER_FIRE,
};

static void leave_embers(CinderGame *game, const CinderHit *hit) {
    CinderLaunch launch = {.owner = hit->owner, .team = cinder_foes_of(hit->foes), .at = hit->at};
    game->effects->start(game, &embers, &launch);
}

const CinderEffectDef meteor = {
    CINDER_EFFECT("meteor"),
    .look = "meteor",
    .impact_look = "crater",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 70,
    .delay = 90,
    .misses = CINDER_STRUCTURE,
    .damage_type = CINDER_FIRE,
    .on_pulse = leave_embers,
};

const CinderSkillDef cinderfall = {
    CINDER_SKILL("cinderfall"),
    .name = "Cinderfall",
    .description =
        "A cinder falls on the marked ground: {damage} damage within {radius}. It leaves embers.",
    .icon = "icon-cinderfall",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 660,
    .windup = 45,
    .recovery = 30,
    .damage = 110,
    .effect = &meteor,
};
