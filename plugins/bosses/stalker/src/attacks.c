/* What it does in plain sight. Each marks the ground first, for long enough to walk clear. */
#include "stalker.h"

#define PUFFBALL_SPACING 130
#define QUILL_SPREAD 0.6f /* radians between them */

const CinderEffectDef slash = {CINDER_EFFECT("slash"), .delivery = CINDER_AREA,
                               .radius = SCYTHE_RADIUS, .misses = CINDER_STRUCTURE};

const CinderSkillDef scythe = {
    CINDER_SKILL("scythe"),
    .name = "Scythe",
    .description = "Reaps the ground before it: {damage} damage within {radius}.",
    .icon = "icon-scythe",
    .look = "scythe",
    .animation = "attack",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SCYTHE_REACH,
    .cooldown = 420,
    .windup = 85,
    .recovery = 45,
    .warns = true,
    .damage = 95,
    .effect = &slash,
};

const CinderEffectDef spores = {
    CINDER_EFFECT("spores"),
    .look = "spores",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 45,
    .duration = 180,
    .period = 30,
    .misses = CINDER_STRUCTURE,
    .damage = 8,
    .damage_type = CINDER_POISON,
};

static void leave_spores(CinderGame *game, const CinderHit *hit) {
    CinderLaunch launch = {.owner = hit->owner, .team = cinder_foes_of(hit->foes), .at = hit->at};
    game->effects->start(game, &spores, &launch);
}

const CinderEffectDef puffball = {
    CINDER_EFFECT("puffball"),
    .look = "puffball",
    .impact_look = "puff",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 45,
    .delay = 80,
    .misses = CINDER_STRUCTURE,
    .damage = 45,
    .damage_type = CINDER_POISON,
    .on_pulse = leave_spores,
};

void lob_puffball(CinderGame *game, CinderUnit self, CinderVec at) {
    game->effects->start(game, &puffball, &(CinderLaunch){.owner = self, .at = at});
}

static void lob_three(CinderGame *game, const CinderCast *cast) {
    for (int side = -1; side <= 1; side++) {
        CinderVec aside = cinder_across(cast->origin, cast->point, (float)side * PUFFBALL_SPACING);
        lob_puffball(game, cast->caster, cinder_add(cast->point, aside));
    }
}

const CinderSkillDef puffballs = {
    CINDER_SKILL("puffballs"),
    .name = "Puffballs",
    .description =
        "Three burst on the marked ground, for 45 damage within {radius}, and leave clouds of spores.",
    .icon = "icon-puffballs",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 600,
    .windup = 40,
    .effect = &puffball,
    .on_cast = lob_three,
};

const CinderEffectDef quill = {
    CINDER_EFFECT("quill"),
    .look = "quill",
    .delivery = CINDER_PROJECTILE,
    .flags = CINDER_EFFECT_WARNS | CINDER_EFFECT_PIERCES,
    .speed = 12,
    .radius = 14,
    .distance = SIGHT,
    .delay = 65,
    .misses = CINDER_STRUCTURE,
    .damage_type = CINDER_POISON,
};

/* They start clear of its body, so that there is room between them. */
static void shoot_fan(CinderGame *game, const CinderCast *cast) {
    const float clear = 60;
    for (int side = -1; side <= 1; side++) {
        CinderVec aim = cinder_swing(game, cast->origin, cast->point, (float)side * QUILL_SPREAD);
        CinderLaunch launch = {.owner = cast->caster,
                               .at = cinder_toward(cast->origin, aim, clear),
                               .toward = cinder_toward(cast->origin, aim, SIGHT),
                               .damage = cast->damage};
        game->effects->start(game, &quill, &launch);
    }
}

const CinderSkillDef quills = {
    CINDER_SKILL("quills"),
    .name = "Quills",
    .description = "Three fly down the marked lines, for {damage} damage each.",
    .icon = "icon-quills",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 540,
    .windup = 25,
    .recovery = 65,
    .damage = 70,
    .effect = &quill,
    .on_cast = shoot_fan,
};

const CinderEffectDef spittle = {
    CINDER_EFFECT("spittle"),   .look = "spittle", .impact_look = "blight",
    .delivery = CINDER_MISSILE, .speed = 5,        .damage_type = CINDER_POISON};

const CinderSkillDef blight = {
    CINDER_SKILL("blight"),
    .name = "Blight",
    .description = "Rots {damage} health from what it came to destroy.",
    .icon = "icon-blight",
    .targeting = CINDER_TARGET_FOE,
    .range = 130,
    .cooldown = 180,
    .windup = 40,
    .damage = 22,
    .effect = &spittle,
};
