/* Her tentacles: units of their own, which lash at her prey and shelter her until they are cut. */
#include "tidemother.h"

#define SHELTER 0.3f /* the share of a blow that she is spared */
#define FLANK 95     /* from her prey to each tentacle */
#define LASH_RANGE 170

void shelter(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    CinderQuery hers = {.shape = CINDER_EVERYWHERE, .owner = self, .def = &tentacle};
    if (game->query->all(game, &hers).count > 0) {
        blow->amount *= 1 - SHELTER;
    }
}

const CinderEffectDef whip = {
    CINDER_EFFECT("whip"),          .look = "whip", .delivery = CINDER_PROJECTILE,
    .flags = CINDER_EFFECT_PIERCES, .speed = 34,    .radius = 18,
    .misses = CINDER_STRUCTURE,
};

const CinderSkillDef lash = {
    CINDER_SKILL("lash"),
    .name = "Lash",
    .description = "Falls along the marked line, for {damage} damage.",
    .icon = "icon-lash",
    .animation = "attack",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = LASH_RANGE,
    .cooldown = 300,
    .windup = 70,
    .recovery = 30,
    .warns = true,
    .sweeps = true,
    .damage = 50,
    .effect = &whip,
};

static void grope(CinderGame *game, CinderUnit self) {
    if (!game->units->alive(game, game->units->owner(game, self))) {
        game->combat->kill(game, self, self);
        return;
    }
    CinderScene scene = cinder_survey(game, self, LASH_RANGE);
    if (scene.has_prey && !game->orders->casting(game, self)) {
        cinder_cast_at(game, self, CINDER_SLOT_Q, cinder_toward(scene.at, scene.prey, LASH_RANGE));
    }
}

const CinderUnitDef tentacle = {
    CINDER_UNIT("tentacle"),
    .name = "Tentacle",
    .description = "Lashes at whoever is near, and shelters the Tidemother while it lives.",
    .look = "tentacle",
    .icon = "icon-tentacle",
    .flags = CINDER_ROOTED | CINDER_UNCOUNTED,
    .health = 260,
    .radius = 16,
    .skills = {[CINDER_SLOT_Q] = &lash},
    .lifetime = 780,
    .on_think = grope,
    .think_period = 30,
};

/* Only where the hero can walk, or one with a sword could not cut them. */
static void raise_tentacles(CinderGame *game, const CinderCast *cast) {
    for (int side = -1; side <= 1; side += 2) {
        CinderVec at =
            cinder_add(cast->point, cinder_across(cast->origin, cast->point, (float)side * FLANK));
        if (game->terrain->ground(game, at) & CINDER_WALKABLE) {
            game->units->spawn(game, &tentacle, &(CinderSpawn){.at = at, .owner = cast->caster});
            game->looks->show(game, "splash", at);
        }
    }
}

const CinderSkillDef tentacles = {
    CINDER_SKILL("tentacles"),
    .name = "Tentacles",
    .description =
        "One rises to each side of her prey, for {duration}. While either lives, she takes 30% less damage.",
    .icon = "icon-tentacles",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 1500,
    .windup = 60,
    .summons = &tentacle,
    .on_cast = raise_tentacles,
};
