/* `cinder test .` runs these in the real game. A place is pixels east and south of the hero. */
#include <cinder/testing.h>

TEST(it_stomps_on_a_hero_who_stands_near) {
    TEST_START();
    test_spawn("boss", 80, 0);
    int32_t warning = test_advance_until_hurt(test_hero(), 300);
    ASSERT_BETWEEN(warning, 45, 299);
}

TEST(a_hero_can_walk_out_from_under_the_meteors) {
    TEST_START();
    CinderUnit stays = test_ally(-20, 0);
    test_spawn("boss", 250, 0);
    test_advance(45);
    test_move(test_place(-200, 0));
    test_advance(120);
    ASSERT_ABOVE(test_health_lost(stays), 0);
    ASSERT_EQUAL(test_health_lost(test_hero()), 0);
}

TEST(it_rages_when_badly_wounded) {
    TEST_START();
    CinderUnit boss = test_spawn("boss", 600, 0);
    test_advance(30);
    ASSERT(!test_has_buff(boss, "rage"));
    while (test_health_lost(boss) < test_stat(boss, CINDER_HEALTH) * 0.6f) {
        test_wound_to(boss, 1); /* a blow takes at most a tenth from a boss */
    }
    test_advance(30);
    ASSERT(test_has_buff(boss, "rage"));
}
