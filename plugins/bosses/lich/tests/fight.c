#include <cinder/testing.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define HEALTH 6400
#define THINKS_WITHIN 12 /* ticks */

/* The Archmage is the slowest hero: what she can dodge, all can. */
static CinderUnit start_with_lich(float east, float south) {
    TEST_START(.hero = "archmage", .holds_fire = true);
    return test_spawn("lich", east, south);
}

static void unbind(CinderUnit lich) {
    test_wound_to(lich, HEALTH / 2.0f - 1);
}

/* The objective lies to the north-west, so a Lich to the west has nothing to gain by blinking. */
TEST(ice_bolt_falls_where_its_prey_stood) {
    start_with_lich(-300, 0);
    CinderUnit near = test_ally(65, 0);
    CinderUnit far = test_ally(75, 0);
    test_advance(75);
    ASSERT_ABOUT(test_health_lost(near), 0);
    test_advance(25);
    ASSERT_ABOUT(test_health_lost(near), 70);
    ASSERT_ABOUT(test_stat(near, CINDER_SPEED), 0.5);
    ASSERT_ABOUT(test_health_lost(far), 0);
    ASSERT_ABOVE(test_health_lost(test_hero()), 0);
}

TEST(a_hero_who_takes_half_a_second_to_react_dodges_a_bolt) {
    start_with_lich(-300, 0);
    CinderUnit left_behind = test_ally(20, 0);
    test_advance(THINKS_WITHIN + 30);
    test_move(test_place(0, 100));
    test_advance(70);
    ASSERT_ABOUT(test_health_lost(left_behind), 70);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
}

TEST(it_pounces_on_a_hero_in_its_way_and_then_blasts) {
    CinderUnit lich = start_with_lich(280, 0);
    CinderUnit near = test_ally(-100, 0);
    CinderUnit far = test_ally(-120, 0);
    test_advance(THINKS_WITHIN + 60);
    ASSERT_NEAR(test_distance(lich, test_place(50, 0)), 0, 1);
    test_advance(150);
    ASSERT_ABOUT(test_health_lost(near), 0);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(near), 60);
    ASSERT_ABOUT(test_stat(near, CINDER_ARMOUR), -5);
    ASSERT_ABOUT(test_health_lost(far), 0);
    ASSERT(test_has_flag(test_hero(), CINDER_STUNNED));
    for (; test_has_flag(test_hero(), CINDER_STUNNED); test_advance(1)) {
        CinderGame *game = test_game();
        ASSERT_EQUAL(game->skills->cooldown(game, lich, CINDER_SLOT_Q), 0);
    }
}

TEST(a_hero_who_takes_half_a_second_to_react_outruns_a_blast) {
    unbind(start_with_lich(5, 0));
    CinderUnit left_behind = test_ally(0, 20);
    test_advance(2 * THINKS_WITHIN + 30);
    test_move(test_place(-300, 0));
    test_advance(130);
    ASSERT_ABOUT(test_health_lost(left_behind), 60);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
}

TEST(under_half_health_it_is_unbound_for_good) {
    CinderUnit lich = start_with_lich(700, 0);
    test_wound_to(lich, HEALTH / 2.0f);
    test_advance(THINKS_WITHIN);
    ASSERT_EQUAL(test_count("lich"), 1);
    unbind(lich);
    test_advance(THINKS_WITHIN);
    ASSERT_EQUAL(test_count("unbound-lich"), 1);
    ASSERT_ABOUT(test_health_lost(lich), HEALTH / 2.0 + 1);
    ASSERT_NEAR(test_stat(lich, CINDER_SPEED), 0.7 * 1.3, 0.001);
    ASSERT_NEAR(test_stat(lich, CINDER_RESIST_PHYSICAL), 0.38, 0.001);
    CinderGame *game = test_game();
    game->combat->heal(game, lich, HEALTH);
    test_advance(THINKS_WITHIN);
    ASSERT_EQUAL(test_count("unbound-lich"), 1);
}

TEST(unbound_it_follows_a_bolt_with_one_to_each_side) {
    unbind(start_with_lich(-300, 0));
    CinderUnit left = test_ally(0, -110);
    CinderUnit right = test_ally(0, 110);
    CinderUnit behind = test_ally(110, 0);
    test_advance(2 * THINKS_WITHIN + 90);
    ASSERT_ABOVE(test_health_lost(test_hero()), 0);
    ASSERT_ABOUT(test_health_lost(left), 0);
    test_advance(60);
    ASSERT_ABOUT(test_health_lost(left), 70);
    ASSERT_ABOUT(test_health_lost(right), 70);
    ASSERT_ABOUT(test_health_lost(behind), 0);
}

TEST(unbound_it_slips_away_toward_the_tree) {
    CinderUnit lich = start_with_lich(40, 0);
    unbind(lich);
    float before = test_distance(lich, TEST_OBJECTIVE);
    test_advance(2 * THINKS_WITHIN + 260 + THINKS_WITHIN + 60);
    ASSERT_NEAR(before - test_distance(lich, TEST_OBJECTIVE), 260, 1);
}

TEST(it_fells_the_tree_wherever_the_hero_stands) {
    const CinderVec spots[] = {{1550, 900}, {1560, 112}, {800, 200}, {200, 200}};
    for (size_t i = 0; i < 2 * COUNT_OF(spots); i++) {
        CinderUnit lich = start_with_lich(0, 0);
        CinderGame *game = test_game();
        game->motion->put_on_lane(game, lich, 0, 0);
        if (i % 2) {
            unbind(lich);
        }
        /* A hero who never dies costs the Tree nothing, and keeps the Lich casting. */
        for (int second = 0; second < 240 && !test_status()->lost; second++) {
            game->motion->teleport(game, test_hero(), spots[i / 2]);
            game->combat->heal(game, test_hero(), TEST_DUMMY_HEALTH);
            test_advance(CINDER_TICKS_PER_SECOND);
        }
        ASSERT(test_status()->lost);
        ASSERT_EQUAL(test_status()->hero_deaths, 0);
        ASSERT_EQUAL(test_status()->leaks, 0);
    }
}

TEST(it_withers_the_tree_while_the_hero_is_dead) {
    CinderGame *game = TEST_START(.hero = "archmage");
    CinderSpawn near = {.at = cinder_add(TEST_OBJECTIVE, cinder_vec(200, 0))};
    game->units->spawn(game, test_find(CINDER_DEF_UNIT, "lich"), &near);
    test_slay(test_hero());
    test_advance(540);
    ASSERT_ABOUT(test_health_lost(test_objective()), 100 + 3 * 25);
}
