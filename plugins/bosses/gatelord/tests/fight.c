#define BOSS "gatelord"

#include "../../../testing/meeting.h"

static const Attack attacks[] = {
    {FRESH, CINDER_SLOT_Q, 60, 0, 130, 130, {0, 60}},            /* Cleave */
    {FRESH, CINDER_SLOT_W, 200, 45, 340, 110 + 6 * 10, {0, 95}}, /* Cinderfall */
    {WOUNDED, CINDER_SLOT_R, 200, 40, 180, 100, {0, 60}},        /* Firewheel */
    {DYING, CINDER_SLOT_Q, 200, 0, 220, 130, {0, 60}},           /* Sunder */
    {DYING, CINDER_SLOT_COMMAND_1, 60, 0, 250, 120, {-260, 0}},  /* Nightfall */
};

TEST(each_attack_hits_a_hero_who_stands_still) {
    assert_each_hits(attacks, COUNT_OF(attacks));
}

TEST(each_misses_one_who_steps_out_half_a_second_after_its_mark) {
    assert_each_can_be_left(attacks, COUNT_OF(attacks));
}

TEST(the_expert_bot_dodges_each) {
    assert_the_expert_dodges_each(attacks, COUNT_OF(attacks));
}

TEST(each_phase_begins_under_its_share_of_health) {
    assert_phase((Phase){"blazing-gatelord", 2 / 3.0f, 12000, 0.65f, 0});
    assert_phase((Phase){"eclipsed-gatelord", 1 / 3.0f, 12000, 0.75f, 0});
}

TEST(it_strikes_the_tree_when_it_gets_there) {
    assert_strikes_the_tree(22, 0.13f);
}

TEST(it_cannot_be_led_about_for_ever) {
    assert_it_cannot_be_led_about();
}

TEST(a_rift_sends_four_imps_at_the_tree_unless_it_is_broken) {
    for (int breaks = 0; breaks < 2; breaks++) {
        meet(FRESH, 100);
        allow_only(CINDER_SLOT_E);
        test_advance(THINKS_WITHIN + 70 + 180);
        allow_only(NO_SLOT_AT_ALL);
        if (breaks) {
            test_slay(test_nearest("rift"));
        }
        run_seconds(25);
        ASSERT_ABOUT(test_health_lost(test_objective()), breaks ? 8 : 4 * 8);
        ASSERT_EQUAL(test_count("imp") + test_count("rift"), 0);
    }
}

TEST(the_late_parts_of_sunder_and_nightfall_catch_a_hero_who_stops) {
    meet(DYING, 100);
    allow_only(CINDER_SLOT_Q);
    test_advance(THINKS_WITHIN);
    test_move(test_place(0, 93));
    test_advance(200);
    ASSERT_ABOUT(test_health_lost(test_hero()), 130);

    meet(DYING, -100);
    allow_only(CINDER_SLOT_COMMAND_1);
    test_move(test_place(105, 0));
    test_advance(200);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
    test_advance(40);
    ASSERT_ABOUT(test_health_lost(test_hero()), 120);
}

TEST(the_eclipse_drains_the_tree_until_he_falls) {
    meet(DYING, 600);
    run_seconds(10);
    test_slay(boss);
    run_seconds(10);
    ASSERT_ABOUT(test_health_lost(test_objective()), 20);
}
