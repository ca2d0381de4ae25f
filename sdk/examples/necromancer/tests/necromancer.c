#include <cinder/testing.h>

#define RAISE CINDER_SLOT_Q
#define BURST CINDER_SLOT_W
#define GRASP CINDER_SLOT_E
#define DANSE CINDER_SLOT_R
#define ATTACK_THAT CINDER_SLOT_COMMAND_1
#define HOLD_THERE CINDER_SLOT_COMMAND_2
#define FOLLOW_ME CINDER_SLOT_COMMAND_3

static void leave_corpses(int count, float east) {
    for (int i = 0; i < count; i++) {
        test_slay(test_foe(east, 0));
    }
}

static CinderUnit start_with_a_servant(void) {
    TEST_START(.holds_fire = true);
    leave_corpses(1, 60);
    test_cast(RAISE);
    test_advance(30);
    return test_nearest("risen");
}

TEST(a_corpse_lies_where_a_foe_fell_for_45_seconds) {
    TEST_START(.holds_fire = true);
    leave_corpses(1, 120);
    ASSERT_ABOUT(test_distance(test_nearest("corpse"), test_place(120, 0)), 0);
    test_advance(44 * 60);
    ASSERT_EQUAL(test_count("corpse"), 1);
    test_advance(61);
    ASSERT_EQUAL(test_count("corpse"), 0);
}

TEST(he_raises_two_at_a_time_and_five_in_all) {
    TEST_START(.holds_fire = true);
    ASSERT_REFUSED(test_cast(RAISE), "No corpse lies near");
    leave_corpses(7, 60);
    const int expected[] = {2, 4, 5};
    for (int i = 0; i < 3; i++) {
        test_cast(RAISE);
        test_advance(250);
        ASSERT_EQUAL(test_count("risen"), expected[i]);
    }
    ASSERT_EQUAL(test_count("corpse"), 2);
    ASSERT_EQUAL(test_stat(test_nearest("risen"), CINDER_HEALTH), 110);
    ASSERT_REFUSED(test_cast(RAISE), "He can command no more than five");
}

TEST(one_who_fell_where_nobody_can_walk_still_comes_to_him) {
    TEST_START(.holds_fire = true, .closed = {{{930, 430}, {1200, 690}}});
    leave_corpses(1, 250);
    test_cast(RAISE);
    test_advance(240);
    ASSERT_BELOW(test_distance(test_nearest("risen"), TEST_HERO_START), 50);
}

TEST(each_corpse_bursts_for_55) {
    TEST_START(.holds_fire = true);
    CinderUnit near = test_foe(200, 40);
    leave_corpses(2, 200);
    ASSERT_REFUSED(test_cast_at(BURST, test_place(-200, 0)), "No corpse lies there");
    test_cast_at(BURST, test_place(200, 0));
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(near), 110);
    ASSERT_EQUAL(test_count("corpse"), 0);
}

TEST(the_grasp_halves_speed) {
    TEST_START(.holds_fire = true);
    CinderUnit foe = test_foe(200, 0);
    test_cast_at(GRASP, test_place(200, 0));
    test_advance(60);
    ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), TEST_DUMMY_SPEED / 2.0);
    ASSERT_ABOUT(test_stat(foe, CINDER_ARMOUR), -5);
}

TEST(the_risen_hunt_the_foe_that_he_names_and_then_come_back) {
    CinderUnit servant = start_with_a_servant();
    CinderUnit bystander = test_foe(-120, 0);
    CinderUnit quarry = test_foe(400, 0);
    test_cast_on(ATTACK_THAT, quarry);
    test_advance_until_hurt(quarry, 300);
    ASSERT_ABOUT(test_health_lost(quarry), 18);
    ASSERT_ABOUT(test_health_lost(bystander), 0);

    test_slay(quarry);
    test_slay(bystander);
    test_advance(240);
    ASSERT_BELOW(test_distance(servant, TEST_HERO_START), 50);
}

TEST(they_hold_a_spot_through_a_save_until_he_calls_them) {
    CinderUnit servant = start_with_a_servant();
    ASSERT_REFUSED(test_cast(FOLLOW_ME), "His risen follow him already");
    test_cast_at(HOLD_THERE, test_place(300, 100));
    test_advance(20);
    test_save_and_resume();
    test_move(test_place(-200, 0));
    test_advance(200);
    ASSERT_BELOW(test_distance(servant, test_place(300, 100)), 50);

    test_cast(FOLLOW_ME);
    test_advance(300);
    ASSERT_BELOW(test_distance(servant, test_place(-200, 0)), 50);
}

TEST(the_dance_mends_them_and_doubles_their_pace) {
    CinderUnit servant = start_with_a_servant();
    test_wound_to(servant, 10);
    test_cast(DANSE);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(servant), 0);
    ASSERT_ABOUT(test_stat(servant, CINDER_ATTACK_HASTE), 2);
}

TEST(they_fall_when_he_does) {
    start_with_a_servant();
    test_slay(test_hero());
    test_advance(20);
    ASSERT_EQUAL(test_count("risen"), 0);
}
