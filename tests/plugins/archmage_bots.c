/* The expert bot, with skills that need more than an aim at a crowd. */
#include "plugins/heroes.h"

/* With that skill alone, by its full id, and no attack. */
static CinderGame *start_bot_with(CinderSlot slot, const char *skill) {
    ArenaOptions options = yard_options("archmage");
    options.bot = BOT_EXPERT;
    CinderGame *game = arena_start(&options);
    for (CinderSlot other = CINDER_SLOT_Q; other <= CINDER_SLOT_PASSIVE; other++) {
        game->skills->equip(game, arena.hero, other, NULL);
    }
    game->skills->equip(game, arena.hero, slot, arena_find(CINDER_DEF_SKILL, skill));
    hold_fire();
    return game;
}

static void it_sets_off_static_only_when_enough_foes_are_charged(void **state) {
    (void)state;
    start_bot_with(CINDER_SLOT_R, "archmage/static-explosion");
    CinderUnit foes[4];
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        foes[i] = foe_at(700, 40 * (float)i);
    }
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        assert_about(health_lost(foes[0]), 0);
        give_buff(foes[i], "archmage/static");
        arena_run(20);
    }
    assert_true(health_lost(foes[0]) > 0);
}

static void it_rolls_a_star_back_along_a_marching_column(void **state) {
    (void)state;
    CinderGame *game = start_bot_with(CINDER_SLOT_R, "archmage/rolling-star");
    game->skills->set_cooldown(game, arena.hero, CINDER_SLOT_R, 2); /* until they are walking */
    CinderUnit foes[6];
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        foes[i] = foe_at(150, 50 * (float)i);
        game->orders->move(game, foes[i], place(150, -400));
    }
    arena_run(260);
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        assert_true(health_lost(foes[i]) > 0);
    }
}

static void it_sends_a_wave_down_the_line_that_holds_the_most(void **state) {
    (void)state;
    start_bot_with(CINDER_SLOT_Q, "archmage/flame-wave");
    CinderUnit huddled = foe_at(-100, 0);
    foe_at(-100, 10);
    foe_at(80, 0);
    foe_at(170, 0);
    CinderUnit last_in_line = foe_at(260, 0);
    arena_run(80);
    assert_true(health_lost(last_in_line) > 0);
    assert_about(health_lost(huddled), 0);
}

static void it_steers_ball_lightning_through_the_crowd(void **state) {
    (void)state;
    start_bot_with(CINDER_SLOT_E, "archmage/ball-lightning");
    CinderUnit first = foe_at(110, 0);
    foe_at(130, 10);
    foe_at(130, -15);
    foe_at(120, 30);
    foe_at(100, -30);
    CinderUnit last = foe_at(240, 0);
    arena_run(120);
    assert_true(health_lost(first) > 0 && health_lost(last) > 0);
}

static void it_keeps_attacking_a_lone_boss_rather_than_be_ball_lightning(void **state) {
    (void)state;
    start_bot_with(CINDER_SLOT_E, "archmage/ball-lightning");
    spawn_at("lich/lich", 110, 0);
    arena_run(40);
    assert_false(has_flag(arena.hero, CINDER_INVULNERABLE));
}

static void it_keeps_mana_back_for_a_greater_skill_that_is_ready(void **state) {
    (void)state;
    CinderGame *game = start_bot_with(CINDER_SLOT_Q, "archmage/chain-lightning");
    game->skills->equip(game, arena.hero, CINDER_SLOT_R,
                        arena_find(CINDER_DEF_SKILL, "archmage/static-explosion"));
    CinderUnit foe = foe_at(100, 0);
    set_resource(50);
    arena_run(40);
    assert_about(health_lost(foe), 0);
    set_resource(70);
    arena_run(40);
    assert_true(health_lost(foe) > 0);
}

int test_bots_casting(void) {
    const struct CMUnitTest tests[] = {
        arena_test(it_sets_off_static_only_when_enough_foes_are_charged),
        arena_test(it_rolls_a_star_back_along_a_marching_column),
        arena_test(it_sends_a_wave_down_the_line_that_holds_the_most),
        arena_test(it_steers_ball_lightning_through_the_crowd),
        arena_test(it_keeps_attacking_a_lone_boss_rather_than_be_ball_lightning),
        arena_test(it_keeps_mana_back_for_a_greater_skill_that_is_ready),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
