/* The expert bot, with skills that need more than an aim at a crowd. */
#include "yard.h"

/* With that skill alone, and no attack. */
static CinderGame *start_bot_with(CinderSlot slot, const char *skill) {
    CinderGame *game = TEST_START(.bot = TEST_EXPERT);
    for (CinderSlot other = CINDER_SLOT_Q; other <= CINDER_SLOT_PASSIVE; other++) {
        game->skills->equip(game, test_hero(), other, NULL);
    }
    game->skills->equip(game, test_hero(), slot, test_find(CINDER_DEF_SKILL, skill));
    test_hold_fire();
    return game;
}

TEST(it_sets_off_static_only_when_enough_foes_are_charged) {
    start_bot_with(CINDER_SLOT_R, "static-explosion");
    CinderUnit foes[4];
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        foes[i] = test_foe(700, 40 * (float)i);
    }
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        ASSERT_ABOUT(test_health_lost(foes[0]), 0);
        test_give_buff(foes[i], "static");
        test_advance(20);
    }
    ASSERT_ABOVE(test_health_lost(foes[0]), 0);
}

TEST(it_rolls_a_star_back_along_a_marching_column) {
    CinderGame *game = start_bot_with(CINDER_SLOT_R, "rolling-star");
    game->skills->set_cooldown(game, test_hero(), CINDER_SLOT_R, 2); /* until they are walking */
    CinderUnit foes[6];
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        foes[i] = test_foe(150, 50 * (float)i);
        game->orders->move(game, foes[i], test_place(150, -400));
    }
    test_advance(260);
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        ASSERT_ABOVE(test_health_lost(foes[i]), 0);
    }
}

TEST(it_sends_a_wave_down_the_line_that_holds_the_most) {
    start_bot_with(CINDER_SLOT_Q, "flame-wave");
    CinderUnit huddled = test_foe(-100, 0);
    test_foe(-100, 10);
    test_foe(80, 0);
    test_foe(170, 0);
    CinderUnit last_in_line = test_foe(260, 0);
    test_advance(80);
    ASSERT_ABOVE(test_health_lost(last_in_line), 0);
    ASSERT_ABOUT(test_health_lost(huddled), 0);
}

TEST(it_steers_ball_lightning_through_the_crowd) {
    start_bot_with(CINDER_SLOT_E, "ball-lightning");
    CinderUnit first = test_foe(110, 0);
    test_foe(130, 10);
    test_foe(130, -15);
    test_foe(120, 30);
    test_foe(100, -30);
    CinderUnit last = test_foe(240, 0);
    test_advance(120);
    ASSERT(test_health_lost(first) > 0 && test_health_lost(last) > 0);
}

TEST(it_rams_a_lone_boss_which_takes_double) {
    start_bot_with(CINDER_SLOT_E, "ball-lightning");
    CinderUnit boss = test_spawn(TEST_BOSS, 110, 0);
    test_advance(120);
    ASSERT_ABOUT(test_health_lost(boss), 2 * 140 * ARCHMAGE_POWER);
}

TEST(it_keeps_mana_back_for_a_greater_skill_that_is_ready) {
    CinderGame *game = start_bot_with(CINDER_SLOT_Q, "chain-lightning");
    game->skills->equip(game, test_hero(), CINDER_SLOT_R,
                        test_find(CINDER_DEF_SKILL, "static-explosion"));
    CinderUnit foe = test_foe(100, 0);
    test_set_resource(50);
    test_advance(40);
    ASSERT_ABOUT(test_health_lost(foe), 0);
    test_set_resource(70);
    test_advance(40);
    ASSERT_ABOVE(test_health_lost(foe), 0);
}
