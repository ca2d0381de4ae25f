/* `cinder test .` runs these in the real game. A place is pixels east and south of the hero. */
#include <cinder/testing.h>

TEST(only_every_third_shot_bursts) {
    TEST_START();
    CinderUnit target = test_foe(150, 0);
    CinderUnit beside = test_foe(180, 0);
    test_attack(target);
    test_advance_until_hurt(target, 120);
    test_advance_until_hurt(target, 120);
    ASSERT_EQUAL(test_health_lost(beside), 0);
    test_advance_until_hurt(target, 120);
    ASSERT_ABOVE(test_health_lost(beside), 0);
}

TEST(lightning_leaps_to_a_near_foe_and_not_a_far_one) {
    TEST_START(.holds_fire = true);
    CinderUnit first = test_foe(150, 0);
    CinderUnit near = test_foe(250, 0);
    CinderUnit far = test_foe(650, 0);
    test_cast_on(CINDER_SLOT_Q, first);
    test_advance(60);
    ASSERT_ABOVE(test_health_lost(near), 0);
    ASSERT_EQUAL(test_health_lost(far), 0);
}

TEST(frost_slows_those_in_its_circle) {
    TEST_START(.holds_fire = true);
    CinderUnit foe = test_foe(200, 30);
    test_cast_at(CINDER_SLOT_W, test_place(200, 0));
    test_advance(60);
    ASSERT_BELOW(test_stat(foe, CINDER_SPEED), TEST_DUMMY_SPEED);
}

TEST(mend_heals_faster_than_rest) {
    TEST_START();
    test_wound_to(test_hero(), 1);
    float wounds = test_health_lost(test_hero());
    test_cast(CINDER_SLOT_E);
    test_advance(30);
    ASSERT_BELOW(test_health_lost(test_hero()), wounds * 0.9f);
}
