/* Tests of the pupil that fail, each in its own way. testing.c holds `cinder test` to its reports.
 */
#include <cinder/testing.h>

#include <stdio.h>
#include <stdlib.h>

TEST(wrong_figure) {
    TEST_START();
    CinderUnit foe = test_foe(40, 0);
    test_advance(10);
    printf("a note\033[2J\n");
    ASSERT_ABOUT(test_health_lost(foe), 12.5);
}

TEST(not_a_number) {
    ASSERT_NEAR(NAN, 1, 1e9);
}

TEST(rounding) {
    ASSERT_EQUAL(0.7f, 0.7);
}

TEST(gone) {
    TEST_START();
    CinderUnit foe = test_foe(400, 0);
    test_slay(foe);
    test_health_lost(foe); /* gone */
}

TEST(wrong_text) {
    TEST_START();
    ASSERT_REFUSED(test_cast(CINDER_SLOT_Q), "No");
}

static void cast_with_no_mana(void) {
    test_set_resource(0);
    test_cast(CINDER_SLOT_Q); /* refused */
}

TEST(refused_in_a_helper) {
    TEST_START();
    cast_with_no_mana();
}

TEST(own_mistake) {
    CinderGame *game = TEST_START();
    game->units->health(game, (CinderUnit){77, 77});
    test_advance(1);
}

TEST(plugins_mistake) {
    TEST_START(.category = "bad");
    test_cast(CINDER_SLOT_Q);
    test_advance(5);
}

TEST(missing_mistake) {
    TEST_START();
    ASSERT_MISTAKE(test_advance(1), "stale");
}

TEST(plugins_crash) {
    TEST_START(.category = "bad");
    test_cast(CINDER_SLOT_W);
    test_advance(6);
}

TEST(own_exit) {
    exit(0);
}

TEST(no_match) {
    test_foe(0, 0);
}

TEST(unknown_category) {
    TEST_START(.category = "god");
}

TEST(unknown_plugin) {
    TEST_START(.plugins = {"nobody"});
}

TEST(unnamed_plugin) {
    TEST_START();
    test_spawn("undead/zombie", 0, 0);
}

TEST(map_by_path) {
    TEST_START(.map = "../forest.tmj");
}

TEST(off_the_yard) {
    TEST_START(.lane = {{5000, 10}});
}

TEST(installed_plugin) {
    TEST_START(.plugins = {"stranger"});
}

TEST(endless) {
    TEST_START();
    for (;;) {
        test_status();
    }
}

TEST(passing_after_all_those) {
    TEST_START();
    ASSERT_EQUAL(test_status()->tick, 0);
}
