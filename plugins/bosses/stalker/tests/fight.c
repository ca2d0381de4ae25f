#define BOSS "stalker"

#include "../../../testing/meeting.h"

static const Attack attacks[] = {
    {FRESH, CINDER_SLOT_Q, 55, 0, 150, 95, {0, 100}},            /* Scythe */
    {FRESH, CINDER_SLOT_W, 200, 40, 330, 45 + 6 * 8, {-70, 0}},  /* Puffballs */
    {WOUNDED, CINDER_SLOT_COMMAND_1, 200, 25, 150, 70, {0, 50}}, /* Quills */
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
    assert_phase((Phase){"blooming-stalker", 0.5f, 8300, 0.9f, 0});
}

TEST(it_strikes_the_tree_when_it_gets_there) {
    assert_strikes_the_tree(22, 0.15f);
}

TEST(it_cannot_be_led_about_for_ever) {
    assert_it_cannot_be_led_about();
}

static bool afflict(const char *buff) {
    return game->buffs->apply(game, boss, test_find(CINDER_DEF_BUFF, buff),
                              &(CinderBuffOptions){.source = test_hero()});
}

TEST(one_that_cannot_attack_still_stops_short_of_the_objective) {
    meet(FRESH, 600);
    game->motion->put_on_lane(game, boss, 0, game->motion->lane_length(game, 0) - 300);
    game->buffs->apply(game, boss, test_find(CINDER_DEF_BUFF, "veiled"),
                       &(CinderBuffOptions){.source = boss});
    run_seconds(6);
    ASSERT_EQUAL(test_status()->leaks, 0);
    ASSERT_ABOUT(test_health_lost(test_objective()), 0);
    run_seconds(4);
    ASSERT_ABOUT(test_health_lost(test_objective()), 22);
}

TEST(a_boss_is_held_for_two_seconds_in_ten) {
    meet(FRESH, 600);
    int32_t held = 0;
    for (int tick = 0; tick < 1200; tick++, test_advance(1)) {
        if (afflict("numbed")) {
            game->buffs->extend(game, boss, test_find(CINDER_DEF_BUFF, "numbed"), FOR_EVER);
        }
        held += test_has_flag(boss, CINDER_STUNNED);
    }
    ASSERT_EQUAL(held, 240);
}

TEST(a_boss_keeps_half_its_speed_and_nine_tenths_of_its_health) {
    meet(FRESH, 600);
    ASSERT(afflict("mired"));
    ASSERT_NEAR(test_stat(boss, CINDER_SPEED), 0.75 / 2, 0.001);
    ASSERT_ABOUT(hit_for(719), 719);
    ASSERT_ABOUT(hit_for(8300), 830);
}

static void veil_stalker(float phase) {
    meet(phase, 250);
    allow_only(CINDER_SLOT_E);
    test_advance(THINKS_WITHIN + 50);
    ASSERT(test_has_flag(boss, CINDER_INVISIBLE));
}

TEST(the_veil_cannot_be_aimed_at_and_lasts_seven_seconds) {
    veil_stalker(FRESH);
    ASSERT_NEAR(test_stat(boss, CINDER_SPEED), 0.75 * 1.6, 0.001);
    ASSERT(game->orders->attack(game, test_hero(), boss) != NULL);
    test_advance(400);
    ASSERT(test_has_flag(boss, CINDER_INVISIBLE));
    test_advance(20);
    ASSERT(!test_has_flag(boss, CINDER_INVISIBLE));
}

TEST(a_wound_tears_a_settled_veil_and_exposes_it) {
    veil_stalker(FRESH);
    ASSERT_ABOUT(hit_for(30), 30);
    ASSERT(test_has_flag(boss, CINDER_INVISIBLE));
    test_advance(90);
    hit_for(1);
    ASSERT(!test_has_flag(boss, CINDER_INVISIBLE));
    ASSERT_ABOUT(hit_for(30), 40);
    test_advance(240);
    ASSERT_ABOUT(hit_for(30), 30);
}

TEST(the_expert_bot_finds_the_shimmer_with_an_area) {
    game = TEST_START(.hero = "archmage", .bot = TEST_EXPERT);
    boss = test_spawn("stalker", 150, 0);
    allow_only(NO_SLOT_AT_ALL);
    game->buffs->apply(game, boss, test_find(CINDER_DEF_BUFF, "veiled"),
                       &(CinderBuffOptions){.source = boss});
    run_seconds(3);
    ASSERT(game->buffs->has(game, boss, test_find(CINDER_DEF_BUFF, "exposed")));
}

TEST(an_ambush_lands_where_its_prey_stood) {
    for (int steps_out = 0; steps_out < 2; steps_out++) {
        veil_stalker(FRESH);
        allow_too(CINDER_SLOT_R);
        test_advance(145 + REACTION);
        if (steps_out) {
            test_move(test_place(0, 90));
        }
        test_advance(60);
        ASSERT_NEAR(test_distance(boss, test_place(0, 0)), 0, 1);
        ASSERT(!test_has_flag(boss, CINDER_INVISIBLE));
        ASSERT_ABOUT(test_health_lost(test_hero()), steps_out ? 0 : 130);
    }
}

TEST(in_bloom_puffballs_land_round_an_ambush) {
    veil_stalker(WOUNDED);
    allow_too(CINDER_SLOT_R);
    test_advance(145 + REACTION);
    test_move(test_place(0, 150));
    test_advance(150);
    ASSERT_ABOUT(test_health_lost(test_hero()), 45);
}
