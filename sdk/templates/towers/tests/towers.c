/* `cinder test .` runs these in the real game. A place is pixels east and south of the hero. */
#include <cinder/testing.h>

TEST(an_ember_tower_hits_one_foe_and_a_blaze_tower_a_crowd) {
    TEST_START(.gold = 1000, .wood = 100);
    CinderUnit tower = test_build(CINDER_SLOT_Q, test_place(100, 0));
    CinderUnit target = test_foe(200, 0);
    CinderUnit beside = test_foe(230, 0);
    test_prioritise(tower, CINDER_NEAREST);
    test_advance(120);
    ASSERT_ABOVE(test_health_lost(target), 0);
    ASSERT_EQUAL(test_health_lost(beside), 0);

    test_improve(tower, 0);
    test_advance(120);
    ASSERT_ABOVE(test_health_lost(beside), 0);
}

TEST(a_frost_tower_slows_foes_round_it) {
    TEST_START(.wood = 100);
    test_build(CINDER_SLOT_W, test_place(100, 0));
    CinderUnit foe = test_foe(180, 0);
    test_advance_until_hurt(foe, 200);
    ASSERT_BELOW(test_stat(foe, CINDER_SPEED), TEST_DUMMY_SPEED);
}
