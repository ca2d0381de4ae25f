#include <cinder/testing.h>

#define SECOND CINDER_TICKS_PER_SECOND

static CinderVec place_of(CinderUnit unit) {
    return test_game()->units->position(test_game(), unit);
}

static bool has_skill(CinderUnit unit, CinderSlot slot) {
    return test_game()->skills->equipped(test_game(), unit, slot) != NULL;
}

static bool is_open(CinderVec at) {
    return test_game()->terrain->ground(test_game(), at) & CINDER_WALKABLE;
}

TEST(his_arms_move_and_turn_with_him) {
    CinderGame *game = TEST_START(.no_hero = true);
    CinderUnit body = test_spawn("colossus", 0, 0);
    CinderUnit maul = test_nearest("maul");

    game->orders->move(game, body, test_place(50, 0));
    test_advance(2 * SECOND);
    ASSERT_ABOUT(test_distance(maul, test_place(50, 36)), 0);
    ASSERT_ABOUT(test_distance(test_nearest("furnace"), test_place(50, -36)), 0);

    game->orders->move(game, body, test_place(50, 50));
    test_advance(2 * SECOND);
    ASSERT_ABOUT(test_distance(maul, test_place(14, 50)), 0);
}

static void try_to_part(CinderGame *game, const CinderBuff *buff) {
    game->motion->push(game, buff->unit, cinder_vec(100, 0), 10);
    game->motion->put_on_lane(game, buff->unit, 0, 0);
    game->units->remove(game, buff->unit);
}

TEST(no_other_plugin_can_part_an_arm_from_him) {
    static const CinderBuffDef wrench = {CINDER_BUFF("wrench"), .on_start = try_to_part};
    static const CinderDef *const definitions[] = {&wrench.def, NULL};
    TEST_START(.no_hero = true, .definitions = definitions);
    test_spawn("colossus", 0, 0);
    CinderUnit maul = test_nearest("maul");
    test_give_buff(maul, "wrench");
    test_advance(5);
    ASSERT_ABOUT(test_distance(maul, test_place(-36, 0)), 0);
}

TEST(each_arm_has_its_own_attack) {
    TEST_START(.no_hero = true);
    CinderUnit body = test_spawn("colossus", 0, 0);
    test_game()->skills->equip(test_game(), body, CINDER_SLOT_Q, NULL);
    test_game()->skills->equip(test_game(), body, CINDER_SLOT_W, NULL);
    CinderUnit by_maul = test_ally(-100, 0);
    CinderUnit by_furnace = test_ally(150, 0);
    test_advance(2 * SECOND);
    ASSERT_ABOUT(test_health_lost(by_maul), 70);
    ASSERT_ABOUT(test_health_lost(by_furnace), 35);
}

TEST(each_arm_takes_armour_and_a_skill_with_it) {
    TEST_START(.no_hero = true);
    CinderUnit body = test_spawn("colossus", 0, 0);
    ASSERT_ABOUT(test_stat(body, CINDER_ARMOUR), 40);

    test_wound_to(test_nearest("maul"), 0);
    test_advance(1);
    ASSERT_ABOUT(test_health_lost(body), 0);
    ASSERT_ABOUT(test_stat(body, CINDER_ARMOUR), 20);
    ASSERT(!has_skill(body, CINDER_SLOT_Q) && has_skill(body, CINDER_SLOT_W));

    test_save_and_resume();
    test_wound_to(test_nearest("furnace"), 0);
    test_advance(1);
    ASSERT_ABOUT(test_stat(body, CINDER_ARMOUR), 0);
    ASSERT_ABOUT(test_stat(body, CINDER_SPEED), 0.8);
    ASSERT(!has_skill(body, CINDER_SLOT_W) && has_skill(body, CINDER_SLOT_E));
}

TEST(he_closes_ground_and_his_death_opens_it) {
    TEST_START();
    CinderUnit body = test_spawn("colossus", 250, 0);
    test_advance(5 * SECOND);
    ASSERT_BETWEEN(test_count("crag"), 7, 11);
    ASSERT_BETWEEN(test_count("lava"), 5, 8);
    CinderVec rock = place_of(test_nearest("crag"));
    CinderVec pit = place_of(test_nearest("lava"));
    test_save_and_resume();
    ASSERT(!is_open(rock) && !is_open(pit));

    test_slay(body);
    test_advance(3 * SECOND);
    ASSERT_EQUAL(test_count("crag") + test_count("lava") + test_count("maul"), 0);
    ASSERT(is_open(rock) && is_open(pit));
}

TEST(he_never_seals_a_passage_between_the_hero_and_himself) {
    CinderGame *game = TEST_START(.hero_start = {816, 560},
                                  .closed = {{{0, 200}, {1600, 544}}, {{0, 576}, {1600, 960}}});
    CinderUnit body = test_spawn("colossus", 250, 0);
    test_advance(5 * SECOND);
    ASSERT_ABOVE(test_count("crag") + test_count("lava"), 0);
    ASSERT(game->terrain->reachable(game, place_of(test_hero()), place_of(body)));
}

TEST(the_expert_beats_him) {
    TEST_START(.hero = "warrior", .bot = TEST_EXPERT, .waves = {{"colossus/colossus"}});
    test_set_level(12);
    ASSERT(test_play_out());
    ASSERT_EQUAL(test_status()->kills, 3);
}
