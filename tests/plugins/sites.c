#include "plugins/sites.h"

#define RICHES 10000
#define PATIENCE 480

ArenaOptions site_options(const char *set) {
    static char category[FULL_ID_SIZE];
    text_format(category, sizeof category, "%s/%s", set, set);
    return (ArenaOptions){.plugins = {set, "architect", "undead"},
                          .definitions = yard_options(NULL).definitions,
                          .hero = "architect",
                          .category = category};
}

CinderGame *site_start(const char *set) {
    ArenaOptions options = site_options(set);
    CinderGame *game = arena_start(&options);
    game->match->add_gold(game, RICHES);
    game->match->add_wood(game, RICHES);
    hold_fire();
    return game;
}

const char *tell_tower(CommandKind kind, CinderUnit tower, int32_t amount) {
    return arena_command((Command){.kind = kind, .aim.target = tower, .amount = amount});
}

CinderUnit raise_at(CinderSlot slot, int form, float east, float south) {
    CinderGame *game = arena.game;
    CinderQuery there = {.at = place(east, south), .owner = arena.hero, .untargetable_too = true};
    CinderUnit tower = {0};
    set_resource(200);
    game->skills->set_cooldown(game, arena.hero, slot, 0);
    cast(slot, there.at);
    for (int tick = 0; tick < PATIENCE && !cinder_is_unit(tower); tick++) {
        arena_run(1);
        tower = game->query->best(game, &there, CINDER_NEAREST);
    }
    assert_true(cinder_is_unit(tower));
    for (int step = LEVEL_2; step <= form && step <= BRANCH_A; step++) {
        bool is_other_branch = step == BRANCH_A && form == BRANCH_B;
        assert_string_equal(tell_tower(COMMAND_IMPROVE, tower, is_other_branch), "");
    }
    return tower;
}

CinderUnit start_with_tower(const char *set, CinderSlot slot, int form) {
    site_start(set);
    return raise_at(slot, form, SITE, 0);
}

float next_blow(CinderUnit foe) {
    float before = health_lost(foe);
    for (int tick = 0; tick < PATIENCE && health_lost(foe) == before; tick++) {
        arena_run(1);
    }
    return health_lost(foe) - before;
}
