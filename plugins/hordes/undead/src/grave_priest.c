#include "undead.h"

#define REACH 90
#define MENDING 14

/* Priests cannot heal each other, or two of them would outlast any hero. */
static bool needs_mending(CinderGame *game, CinderUnit unit) {
    return game->units->definition(game, unit) != &grave_priest &&
           game->units->health(game, unit) < game->stats->get(game, unit, CINDER_HEALTH);
}

static void mend_flock(CinderGame *game, const CinderCast *cast) {
    CinderUnitList flock = allies_near(game, cast->caster, REACH);
    for (uint32_t i = 0; i < flock.count; i++) {
        if (needs_mending(game, flock.units[i])) {
            game->combat->heal(game, flock.units[i], MENDING * might_of(game, cast->caster));
            game->looks->show(game, "mended", game->units->position(game, flock.units[i]));
        }
    }
}

const CinderSkillDef last_rites = {
    CINDER_SKILL("last-rites"),
    .name = "Last Rites",
    .icon = "icon-last-rites",
    .look = "last-rites",
    .radius = REACH,
    .cooldown = 150,
    .windup = 24,
    .on_cast = mend_flock,
};

static void tend_flock(CinderGame *game, CinderUnit self) {
    if (any_ally_near(game, self, REACH, needs_mending)) {
        game->orders->cast(game, self, CINDER_SLOT_Q, NULL);
    }
}

const CinderUnitDef grave_priest = {
    MINION("grave-priest"),
    .name = "Grave Priest",
    .description = "Heals every minion near him, but never a priest. Kill him first, or stun him"
                   " as he prays.",
    .flags = CINDER_STEERS,
    .health = 70,
    .speed = 0.85f,
    .radius = 10,
    .bounty = 12,
    .leak_damage = 15,
    .skills = {[CINDER_SLOT_Q] = &last_rites},
    .on_think = tend_flock,
    .think_period = THINK_PERIOD,
};
