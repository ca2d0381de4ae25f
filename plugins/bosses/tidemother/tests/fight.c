#define BOSS "tidemother"

#include "../../../testing/meeting.h"

static const Attack attacks[] = {
    {FRESH, CINDER_SLOT_Q, 60, 30, 220, 105, {0, 80}},      /* Crashing Surf */
    {FRESH, CINDER_SLOT_W, 200, 0, 360, 10 * 16, {0, 120}}, /* Whirlpool */
    {FRESH, CINDER_SLOT_E, 200, 90, 220, 2 * 50, {-50, 0}}, /* Lashes */
    {WOUNDED, CINDER_SLOT_Q, 60, 30, 220, 105, {0, 70}},    /* Spring Tide */
    {WOUNDED, NO_SLOT_AT_ALL, 200, 286, 400, 60, {0, 60}},  /* Tempest */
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
    assert_phase((Phase){"storm-tidemother", 0.5f, 10500, 0.65f, 0});
}

TEST(it_strikes_the_tree_when_it_gets_there) {
    assert_strikes_the_tree(22, 0.12f);
}

TEST(it_cannot_be_led_about_for_ever) {
    assert_it_cannot_be_led_about();
}

TEST(a_wave_carries_and_a_whirlpool_drags_but_can_be_left) {
    meet(FRESH, 60);
    allow_only(CINDER_SLOT_Q);
    test_advance(150);
    ASSERT_NEAR(test_distance(test_hero(), test_place(-90, 0)), 0, 1);

    meet(FRESH, 200);
    allow_only(CINDER_SLOT_W);
    test_advance(THINKS_WITHIN);
    game->motion->teleport(game, test_hero(), test_place(0, 80));
    test_advance(95 + 2 * 24 + 6);
    ASSERT_NEAR(test_distance(test_hero(), test_place(0, 80 - 2 * 16)), 0, 1);
    test_move(test_place(0, 200));
    test_advance(200);
    ASSERT_ABOUT(test_health_lost(test_hero()), 4 * 16);
}

TEST(tentacles_shelter_her_and_die_with_her) {
    meet(FRESH, 200);
    for (int cuts = 0; cuts < 2; cuts++) {
        allow_only(CINDER_SLOT_E);
        test_advance(THINKS_WITHIN + 60);
        ASSERT_EQUAL(test_count("tentacle"), 2);
        test_slay(test_nearest("tentacle"));
        ASSERT_ABOUT(hit_for(100), 70);
        test_slay(cuts ? boss : test_nearest("tentacle"));
        test_advance(30);
        ASSERT_EQUAL(test_count("tentacle"), 0);
        ASSERT(cuts || hit_for(100) == 100);
    }
}
