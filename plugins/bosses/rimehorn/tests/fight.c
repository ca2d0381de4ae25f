#define BOSS "rimehorn"

#include "../../../testing/meeting.h"

static const Attack attacks[] = {
    {FRESH, CINDER_SLOT_Q, 200, 0, 170, 140, {0, 70}},         /* Charge */
    {FRESH, CINDER_SLOT_W, 200, 100, 330, 4 * 55, {100, 380}}, /* Icefall */
    {FRESH, CINDER_SLOT_E, 10, 0, 170, 100, {-140, 0}},        /* Stomp */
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
    assert_phase((Phase){"shattered-rimehorn", 0.5f, 7600, 0.9f, 0});
}

TEST(it_strikes_the_tree_when_it_gets_there) {
    assert_strikes_the_tree(32, 0.15f);
}

TEST(it_cannot_be_led_about_for_ever) {
    assert_it_cannot_be_led_about();
}

TEST(a_charge_into_its_own_wall_dazes_rimehorn) {
    meet(FRESH, 150);
    ASSERT_ABOUT(hit_for(100), 100 * 20 / 35.0);
    allow_only(CINDER_SLOT_Q);
    allow_too(CINDER_SLOT_R);
    test_advance(THINKS_WITHIN + 50);
    ASSERT_EQUAL(test_count("pillar"), 7);
    ASSERT(!(game->terrain->ground(game, test_place(-100, 0)) & CINDER_WALKABLE));
    test_move(test_place(0, 80));
    test_advance(150);
    ASSERT(test_has_flag(boss, CINDER_STUNNED));
    ASSERT_ABOUT(hit_for(90), 90);
    ASSERT(game->terrain->ground(game, test_place(-100, 0)) & CINDER_WALKABLE);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
    test_advance(240);
    ASSERT(!test_has_flag(boss, CINDER_STUNNED));
}

TEST(a_charge_carries_rimehorn_its_whole_way) {
    meet(FRESH, 200);
    allow_only(CINDER_SLOT_Q);
    test_advance(THINKS_WITHIN + 150);
    ASSERT_NEAR(test_distance(boss, test_place(200 - 360, 0)), 0, 1);
}

TEST(shattered_its_stomp_throws_its_prey_under_falling_ice) {
    meet(WOUNDED, -100);
    allow_only(CINDER_SLOT_E);
    test_advance(THINKS_WITHIN + 150);
    ASSERT_NEAR(test_distance(test_hero(), test_place(70, 0)), 0, 1);
    ASSERT_ABOUT(test_health_lost(test_hero()), 100);
    test_advance(90);
    ASSERT_ABOUT(test_health_lost(test_hero()), 100 + 55);
}
