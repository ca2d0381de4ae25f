/* What <cinder/testing.h> promises, where the bundled plugins' tests do not already show it. */
#include <cinder/testing.h>

static int tests_run;

TEST(a_test_finds_no_trace_of_another) {
    ASSERT_EQUAL(++tests_run, 1);
}

TEST(nor_does_the_next) {
    ASSERT_EQUAL(++tests_run, 1);
}

TEST(the_hero_has_its_first_category_and_attacks_unless_it_holds_fire) {
    for (int holds = 0; holds <= 1; holds++) {
        TEST_START(.holds_fire = holds);
        CinderUnit foe = test_foe(40, 0);
        ASSERT_EQUAL(test_advance_until_hurt(foe, 100) == 100, holds);
        ASSERT_ABOUT(test_health_lost(foe), holds ? 0 : 10);
    }
}

static void count_once(void) {
    test_cast(CINDER_SLOT_Q);
    test_advance(2);
}

TEST(a_resume_keeps_what_is_declared_and_the_same_game) {
    CinderGame *game = TEST_START(.gold = 100, .wood = 200);
    CinderUnit foe = test_foe(400, 0);
    count_once();
    uint64_t hash = test_hash();
    test_save_and_resume();
    ASSERT(test_hash() == hash);
    ASSERT(game == test_game() && game->units->alive(game, foe));
    count_once();
    ASSERT(test_hash() != hash);
    ASSERT_EQUAL(game->match->gold(game), 100 + 1 + 2);
    ASSERT_EQUAL(game->match->wood(game), 200 + 1 + 1);
}

TEST(a_refusal_or_a_mistake_that_is_expected_is_no_failure) {
    CinderGame *game = TEST_START();
    test_set_resource(0);
    ASSERT_REFUSED(test_cast(CINDER_SLOT_Q), "Not enough Mana");
    ASSERT_TEXT(TEST_REFUSAL(test_cast(CINDER_SLOT_W)), "");
    for (int i = 0; i < 30; i++) {
        ASSERT_MISTAKE(game->units->health(game, (CinderUnit){77, 77}), "units->health");
    }
    TEST_START(.category = "bad");
    test_cast(CINDER_SLOT_Q);
    ASSERT_MISTAKE(test_advance(2), "combat->heal");
}

TEST(a_locked_slot_opens_for_a_skill_point_and_another_trains_a_stat) {
    TEST_START(.locked = true);
    ASSERT(TEST_REFUSAL(test_cast(CINDER_SLOT_W))[0] != '\0');
    test_set_level(6);
    test_unlock(CINDER_SLOT_W);
    test_cast(CINDER_SLOT_W);
    test_advance(2);
    ASSERT_TEXT(test_look(), "scholar");
    test_advance(60);
    ASSERT_TEXT(test_look(), "pupil");

    float armour = test_stat(test_hero(), CINDER_ARMOUR);
    test_train(CINDER_ARMOUR);
    ASSERT_ABOVE(test_stat(test_hero(), CINDER_ARMOUR), armour);
}

TEST(the_hero_walks_stops_dashes_and_aims_along_a_line) {
    TEST_START();
    test_move(test_place(500, 0));
    test_advance(10);
    test_stop();
    test_advance(60);
    ASSERT_BETWEEN(test_distance(test_hero(), test_place(0, 0)), 18, 22);
    test_dash(test_place(500, 0));
    test_advance(30);
    ASSERT_ABOVE(test_distance(test_hero(), test_place(0, 0)), 60);

    CinderUnit foe = test_foe(100, 200);
    test_cast_along(CINDER_SLOT_E, test_place(100, 200), test_place(200, 200));
    test_advance(5);
    ASSERT_ABOUT(test_health_lost(foe), 5);
}

TEST(waves_bring_their_plugin_and_can_be_played_out) {
    TEST_START(.waves = {{"undead/skeleton", .count = 2, .lead_in = 6000, .gap = 30}});
    test_call_wave();
    test_advance(60);
    ASSERT_EQUAL(test_count("undead/skeleton"), 2);
    ASSERT(test_play_out());
    ASSERT_EQUAL(test_status()->leaks, 2);
}

TEST(a_bot_plays_a_real_map_and_a_seed_decides_how) {
    uint64_t hashes[3];
    for (uint64_t i = 0; i < 3; i++) {
        TEST_START(.hero = "warrior", .map = "forest", .bot = TEST_EXPERT, .seed = i / 2);
        test_advance(90 * CINDER_TICKS_PER_SECOND);
        ASSERT_ABOVE(test_status()->kills, 0);
        hashes[i] = test_hash();
    }
    ASSERT(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
}

TEST(a_stand_in_builds_a_tower_set_side_by_side) {
    static const CinderUnitDef mason = {CINDER_UNIT("mason"), .health = 10, .speed = 2,
                                        .stats = {{CINDER_MANA, 500}},
                                        .resources = {{CINDER_MANA, .starts_at = 1}}};
    TEST_START(.stand_in = &mason, .category = "bastion", .wood = 100);
    CinderUnit first = test_build(CINDER_SLOT_Q, test_place(96, 0));
    test_advance(test_cooldown(CINDER_SLOT_Q));
    CinderUnit second = test_build(CINDER_SLOT_Q, test_place(96, 44));
    ASSERT(!cinder_same_unit(first, second));

    CinderUnit near = test_foe(150, 0);
    CinderUnit weak = test_foe(190, 0);
    test_wound_to(weak, 5000);
    test_dismantle(second);
    test_prioritise(first, CINDER_WEAKEST);
    test_advance(200);
    ASSERT_ABOUT(test_health_lost(near), 0);
    ASSERT_ABOVE(test_health_lost(weak), 5000);
}
