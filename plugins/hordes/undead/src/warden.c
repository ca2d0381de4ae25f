#include "undead.h"

#define REACH 80
#define BLOWS_TURNED 2

/* The buff's magnitude counts the blows that are left. */
static void turn_blow(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    if (blow->amount <= 0) {
        return;
    }
    blow->amount = 0;
    float left = game->buffs->get(game, self, &warded).magnitude - 1;
    if (left > 0) {
        game->buffs->set_magnitude(game, self, &warded, left);
    } else {
        game->buffs->remove(game, self, &warded);
    }
    CinderVec at = game->units->position(game, self);
    game->looks->show(game, "ward-struck", at);
    game->looks->play(game, "ward-struck", at);
}

const CinderBuffDef warded = {
    CINDER_BUFF("warded"),
    .name = "Warded",
    .description = "The next two blows do nothing, however heavy.",
    .look = "warded",
    .duration = 300,
    .on_incoming = turn_blow,
};

static bool needs_ward(CinderGame *game, CinderUnit unit) {
    return game->units->definition(game, unit) != &warden && !game->buffs->has(game, unit, &warded);
}

static void ward_escort(CinderGame *game, const CinderCast *cast) {
    CinderUnitList escort = allies_near(game, cast->caster, REACH);
    CinderBuffOptions ward = {.source = cast->caster, .magnitude = BLOWS_TURNED};
    for (uint32_t i = 0; i < escort.count; i++) {
        if (needs_ward(game, escort.units[i])) {
            game->buffs->apply(game, escort.units[i], &warded, &ward);
        }
    }
}

const CinderSkillDef raise_wards = {
    CINDER_SKILL("raise-wards"),
    .name = "Raise Wards",
    .icon = "icon-raise-wards",
    .look = "raise-wards",
    .radius = REACH,
    .cooldown = 300,
    .windup = 24,
    .on_cast = ward_escort,
};

static void watch_escort(CinderGame *game, CinderUnit self) {
    if (any_ally_near(game, self, REACH, needs_ward)) {
        game->orders->cast(game, self, CINDER_SLOT_Q, NULL);
    }
}

const CinderUnitDef warden = {
    MINION("warden"),
    .name = "Warden",
    .description = "Shields the minions near him from their next two blows, however heavy. Strip"
                   " the shields with light hits, or kill him: he has none.",
    .flags = CINDER_STEERS,
    .health = 110,
    .speed = 0.8f,
    .radius = 11,
    .bounty = 14,
    .wood = 1,
    .leak_damage = 20,
    .skills = {[CINDER_SLOT_ATTACK] = &slash, [CINDER_SLOT_Q] = &raise_wards},
    .on_think = watch_escort,
    .think_period = THINK_PERIOD,
};
