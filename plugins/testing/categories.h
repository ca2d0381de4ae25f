/* What the tests of heroes' categories share. Define YARD_PLUGINS first, as the ids of the other
 * plugins that every match is to have. */
#ifndef TESTING_CATEGORIES_H
#define TESTING_CATEGORIES_H

#include <cinder/testing.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Runs its body twice, with `upgraded` false and then true. */
#define FOR_SKILL_AND_UPGRADE for (int upgraded = 0; upgraded <= 1; upgraded++)

/* With a full resource. */
static inline CinderGame *start_as(const char *category) {
    CinderGame *game = TEST_START(.category = category, .plugins = {YARD_PLUGINS});
    test_set_resource(CINDER_MAX_NUMBER / 2);
    return game;
}

/* The same, with one slot upgraded if asked. Unless that is the attack, the hero holds fire. */
static inline CinderGame *start_to_try(const char *category, CinderSlot slot, bool upgraded) {
    CinderGame *game = start_as(category);
    if (slot != CINDER_SLOT_ATTACK) {
        test_hold_fire();
    }
    if (upgraded) {
        test_grant_upgrade(slot);
    }
    return game;
}

/* Changes skills at the objective, as a player does, and comes back. */
static inline void take_from(const char *category, CinderSlot slot) {
    CinderGame *game = test_game();
    CinderVec was_at = game->units->position(game, test_hero());
    game->motion->teleport(game, test_hero(), cinder_add(TEST_OBJECTIVE, cinder_vec(0, 100)));
    test_equip(category, slot);
    game->motion->teleport(game, test_hero(), was_at);
}

#endif
