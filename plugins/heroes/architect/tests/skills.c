#include <cinder/testing.h>

#define SITE 192 /* east of the hero */
#define DEMOLISH CINDER_SLOT_COMMAND_1
#define TUNE_UP CINDER_SLOT_COMMAND_2

/* He holds his fire, and has wood to spare. */
static CinderUnit start_with_tower_at(CinderSlot slot, float east) {
    TEST_START(.category = "bastion", .wood = 100, .holds_fire = true);
    return test_build(slot, test_place(east, 0));
}

TEST(his_hammer_hits_one_and_its_upgrade_several) {
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        TEST_START(.category = "bastion");
        if (upgraded) {
            ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_ATTACK), 250);
        }
        CinderUnit foe = test_foe(120, 0);
        CinderUnit beside = test_foe(150, 20);
        test_attack(foe);
        test_advance(80);
        ASSERT_ABOUT(test_health_lost(foe), upgraded ? 55 : 18);
        ASSERT_ABOUT(test_health_lost(beside), upgraded ? 55 : 0);
    }
}

TEST(salvage_pays_mana_and_its_upgrade_gold) {
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        CinderGame *game = TEST_START(.category = "bastion");
        if (upgraded) {
            ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_PASSIVE), 150);
        }
        test_set_resource(0);
        test_slay(test_ally(100, 0));
        test_slay(test_foe(600, 0));
        ASSERT_ABOUT(test_resource(), upgraded ? 5 : 3);
        ASSERT_EQUAL(game->match->gold(game), upgraded);
    }
}

TEST(with_nothing_left_he_scrounges_enough_for_one_tower_and_no_more) {
    CinderGame *game = TEST_START(.category = "bastion");
    test_set_resource(0);
    test_advance(4 * CINDER_TICKS_PER_SECOND);
    ASSERT(test_resource() >= 40);
    test_advance(10 * CINDER_TICKS_PER_SECOND);
    ASSERT_EQUAL(game->match->wood(game), 4);
    ASSERT_BELOW(test_resource(), 50);

    test_cast_at(CINDER_SLOT_Q, test_place(100, 0));
    test_advance(10 * CINDER_TICKS_PER_SECOND);
    ASSERT_EQUAL(test_count("bastion/arrow-tower"), 1);
    ASSERT_EQUAL(game->match->wood(game), 0);
}

TEST(he_scrounges_wood_once_a_wave_so_it_cannot_mend_the_tree_for_ever) {
    CinderGame *game = TEST_START(.category = "bastion", .difficulty = CINDER_NORMAL,
                                  .waves = {{TEST_DUMMY, .lead_in = 2400}});
    game->motion->teleport(game, test_hero(), cinder_add(TEST_OBJECTIVE, cinder_vec(0, 100)));
    test_wound_to(test_objective(), 100);
    for (int second = 0; second < 39; second++) {
        test_advance(CINDER_TICKS_PER_SECOND);
        (void)TEST_REFUSAL(test_repair());
    }
    ASSERT_ABOUT(game->units->health(game, test_objective()), 100 + 4 * 4);
    test_advance(10 * CINDER_TICKS_PER_SECOND);
    ASSERT_EQUAL(game->match->wood(game), 4);
}

TEST(demolish_drops_a_tower_on_foes_and_frees_its_ground) {
    CinderUnit tower = start_with_tower_at(CINDER_SLOT_W, SITE);
    CinderGame *game = test_game();
    game->skills->set_cooldown(game, tower, CINDER_SLOT_ATTACK, 600);
    CinderUnit under = test_foe(SITE + 135, 0);
    CinderUnit clear = test_foe(SITE + 145, 0);
    test_wound_to(tower, 180);
    test_set_resource(40);
    test_cast_on(DEMOLISH, tower);
    test_advance(20);
    ASSERT_ABOUT(test_health_lost(under), 180);
    ASSERT_ABOUT(test_health_lost(clear), 0);
    ASSERT_NEAR(test_resource(), 60, 0.5);
    test_set_resource(200);
    test_build(CINDER_SLOT_Q, test_place(SITE, 0));
    ASSERT_EQUAL(test_count("bastion/rock-tower"), 0);
}

TEST(a_tune_up_mends_a_tower_and_hurries_it_for_a_while) {
    CinderUnit tower = start_with_tower_at(CINDER_SLOT_Q, 64);
    CinderGame *game = test_game();
    test_wound_to(tower, 50);
    test_set_resource(20);
    test_cast_on(TUNE_UP, tower);
    test_advance(20);
    ASSERT_ABOUT(game->units->health(game, tower), 50 + 0.4 * 150);
    ASSERT_ABOUT(test_stat(tower, CINDER_ATTACK_HASTE), 1.6);
    ASSERT_NEAR(test_resource(), 0, 0.5);
    test_advance(360);
    ASSERT_ABOUT(test_stat(tower, CINDER_ATTACK_HASTE), 1);
}

TEST(demolish_spares_all_but_his_own_buildings) {
    CinderGame *game = TEST_START(.category = "bastion");
    CinderSpawn beside = {.at = test_place(50, 0), .owner = test_hero()};
    CinderUnit pet = game->units->spawn(game, test_find(CINDER_DEF_UNIT, TEST_DUMMY), &beside);
    ASSERT_REFUSED(test_cast_on(DEMOLISH, pet), "That is not a building");
    ASSERT_REFUSED(test_cast_on(DEMOLISH, test_objective()), "Aim at something of your own");
}

TEST(the_expert_bot_demolishes_a_tower_only_on_a_great_crowd) {
    start_with_tower_at(CINDER_SLOT_Q, SITE);
    test_hand_over(TEST_EXPERT);
    CinderGame *game = test_game();
    game->match->add_wood(game, -game->match->wood(game));
    for (int foes = 1; foes <= 14; foes++) {
        ASSERT_EQUAL(test_count("bastion/arrow-tower"), 1);
        test_foe(SITE + 80, 0);
        test_advance(foes < 14 ? 8 : 120);
    }
    ASSERT_EQUAL(test_count("bastion/arrow-tower"), 0);
}
