/* `cinder test .` runs these in the real game. A place is pixels east and south of the hero. */
#include <cinder/testing.h>

TEST(a_goblin_who_gets_through_harms_the_objective) {
    TEST_START();
    test_send("goblin", 1200);
    test_advance_until_hurt(test_objective(), 1200);
    ASSERT_ABOVE(test_health_lost(test_objective()), 0);
}

TEST(a_wolfs_death_spurs_on_only_those_near_it) {
    TEST_START();
    CinderUnit near = test_spawn("goblin", 350, 0);
    CinderUnit far = test_spawn("goblin", 700, 0);
    test_slay(test_spawn("wolf", 300, 0));
    ASSERT_ABOVE(test_stat(near, CINDER_SPEED), test_stat(far, CINDER_SPEED));
}
