#include "plugins/yard.h"

static const char *demolish(CinderUnit target) {
    return arena_command(
        (Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_COMMAND_1, .aim.target = target});
}

static void his_hammer_hits_one_and_its_upgrade_several(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        yard_start("architect");
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_ATTACK, 250);
        }
        CinderUnit foe = foe_at(120, 0);
        CinderUnit beside = foe_at(150, 20);
        attack(foe);
        arena_run(80);
        assert_about(health_lost(foe), upgraded ? 22 : 18);
        assert_about(health_lost(beside), upgraded ? 22 : 0);
    }
}

static void salvage_pays_mana_and_its_upgrade_gold(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        CinderGame *game = yard_start("architect");
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_PASSIVE, 150);
        }
        set_resource(0);
        slay(ally_at(100, 0));
        slay(foe_at(600, 0));
        assert_about(resource_held(), upgraded ? 5 : 3);
        assert_int_equal(game->match->gold(game), upgraded);
    }
}

static void with_no_mana_and_no_towers_he_can_still_build_in_time(void **state) {
    (void)state;
    yard_start("architect");
    set_resource(0);
    arena_run(81 * CINDER_TICKS_PER_SECOND);
    cast(CINDER_SLOT_Q, place(100, 0));
    arena_run(30);
    assert_int_equal(count_of("bastion/arrow-tower"), 1);
}

static void demolish_frees_the_ground_and_returns_some_mana(void **state) {
    (void)state;
    CinderGame *game = yard_start("architect");
    cast(CINDER_SLOT_Q, place(100, 0));
    arena_run(40);
    CinderQuery there = {.at = place(100, 0), .radius = 1, .untargetable_too = true};
    set_resource(40);
    assert_string_equal(demolish(game->query->best(game, &there, CINDER_NEAREST)), "");
    arena_run(20);
    assert_int_equal(count_of("bastion/arrow-tower"), 0);
    assert_near(resource_held(), 60, 0.5);
    cast(CINDER_SLOT_W, place(100, 0));
    arena_run(30);
    assert_int_equal(count_of("bastion/rock-tower"), 1);
}

static void demolish_spares_all_but_his_own_buildings(void **state) {
    (void)state;
    CinderGame *game = yard_start("architect");
    CinderSpawn beside = {.at = place(50, 0), .owner = arena.hero};
    CinderUnit pet = game->units->spawn(game, arena_find(CINDER_DEF_UNIT, "test/dummy"), &beside);
    assert_string_equal(demolish(pet), "Only a building can be demolished");
    assert_string_equal(demolish(arena.objective), "Aim at something of your own");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(his_hammer_hits_one_and_its_upgrade_several),
        arena_test(salvage_pays_mana_and_its_upgrade_gold),
        arena_test(with_no_mana_and_no_towers_he_can_still_build_in_time),
        arena_test(demolish_frees_the_ground_and_returns_some_mana),
        arena_test(demolish_spares_all_but_his_own_buildings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
