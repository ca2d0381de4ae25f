/* What minions do with, and to, their own side. */
#include "undead.h"

/* How far from their parent's middle a brood is thrown, and how quickly. */
#define BROOD_RING 14
#define BROOD_TICKS 10

const CinderBuffDef inheritance = {
    CINDER_BUFF("inheritance"),
    .name = "Toughness of its maker",
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}},
};

float might_of(CinderGame *game, CinderUnit minion) {
    return game->stats->get(game, minion, CINDER_HEALTH) /
           game->units->definition(game, minion)->health;
}

CinderUnitList allies_near(CinderGame *game, CinderUnit self, float radius) {
    CinderQuery near = {
        .at = game->units->position(game, self),
        .radius = radius,
        .teams = game->units->team(game, self),
        .without_flags = CINDER_BOSS | CINDER_STRUCTURE,
    };
    return game->query->all(game, &near);
}

bool any_ally_near(CinderGame *game, CinderUnit self, float radius, UnitTest test) {
    CinderUnitList allies = allies_near(game, self, radius);
    for (uint32_t i = 0; i < allies.count; i++) {
        if (test(game, allies.units[i])) {
            return true;
        }
    }
    return false;
}

bool march_on(CinderGame *game, CinderUnit unit, int32_t lane) {
    if (lane == CINDER_NO_LANE) {
        return !game->orders->stop(game, unit);
    }
    float progress = game->motion->lane_nearest(game, lane, game->units->position(game, unit));
    return !game->orders->march(game, unit, lane, progress);
}

void raise_brood(CinderGame *game, CinderUnit parent, const CinderUnitDef *def, int count) {
    CinderSpawn spawn = {
        .at = game->units->position(game, parent),
        .owner = parent,
        .team = game->units->team(game, parent),
    };
    CinderBuffOptions toughness = {.magnitude = might_of(game, parent) - 1};
    for (int i = 0; i < count; i++) {
        CinderUnit child = game->units->spawn(game, def, &spawn);
        if (!game->units->alive(game, child)) {
            return;
        }
        if (toughness.magnitude != 0) {
            game->buffs->apply(game, child, &inheritance, &toughness);
        }
        march_on(game, child, game->motion->lane(game, parent));
        float angle = 2 * CINDER_PI * (float)i / (float)count;
        CinderVec outward = cinder_vec(game->maths->cos(angle), game->maths->sin(angle));
        game->motion->push(game, child, cinder_scale(outward, BROOD_RING), BROOD_TICKS);
    }
}
