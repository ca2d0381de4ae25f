/* The browser original's flaws that concern the Warrior, by their numbers in its list. */
#include "plugins/heroes.h"

static const char *const weapons[] = {"warrior/long-sword", "warrior/axe", "warrior/rapier"};

static void flaw_1_an_attack_bonus_reaches_the_blow_and_leaves_health_alone(void **state) {
    (void)state;
    start_as("warrior/axe");
    assert_string_equal(try_casting(CINDER_SLOT_Q), "");
    arena_run(1);
    CinderUnit foe = foe_at(45, 0);
    arena_run(25);
    assert_about(health_lost(foe), 68 + 1.2 * (WARRIOR_ATTACK + 30));
    assert_about(stat_of(arena.hero, CINDER_HEALTH), 340);
}

static float dealt_by_rapier(bool focuses) {
    CinderGame *game = start_as("warrior/rapier");
    if (!focuses) {
        game->skills->equip(game, arena.hero, CINDER_SLOT_PASSIVE, NULL);
    }
    CinderUnit foe = foe_at(45, 0);
    arena_run(1040);
    return health_lost(foe);
}

static void flaw_2_focus_really_lands_more_thrusts(void **state) {
    (void)state;
    float plain = dealt_by_rapier(false);
    assert_near(dealt_by_rapier(true) / plain, 1.3, 0.04);
}

static void flaw_2_riposte_knows_who_struck(void **state) {
    (void)state;
    start_to_try("warrior/rapier", CINDER_SLOT_W, true);
    CinderUnit foe = spawn_at("undead/bone-knight", 25, 0);
    assert_null(arena.game->orders->attack(arena.game, foe, arena.hero));
    assert_string_equal(try_casting(CINDER_SLOT_W), "");
    arena_run(70);
    assert_about(health_lost(arena.hero), 0);
    assert_true(health_lost(foe) > 0);
}

static void flaw_3_every_ultimate_can_be_paid_long_after_the_last_blow(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        FOR_SKILL_AND_UPGRADE {
            start_to_try(weapons[i], CINDER_SLOT_R, upgraded);
            arena_run(600);
            cast(CINDER_SLOT_R, place(100, 0));
        }
    }
}

static void flaw_5_the_sheaths_upgrade_does_something(void **state) {
    (void)state;
    float regained[2];
    FOR_SKILL_AND_UPGRADE {
        start_to_try("warrior/long-sword", CINDER_SLOT_W, upgraded);
        assert_string_equal(try_casting(CINDER_SLOT_W), "");
        arena_run(1);
        regained[upgraded] = stat_of(arena.hero, CINDER_HEALTH_REGEN);
    }
    assert_about(regained[1] - regained[0], 15);
}

static void flaw_6_a_weapon_that_is_put_down_takes_its_passive_and_toggle_along(void **state) {
    (void)state;
    start_as("warrior/long-sword");
    assert_string_equal(try_casting(CINDER_SLOT_W), "");
    arena_run(10);
    take_from("warrior/axe", CINDER_SLOT_ATTACK);
    assert_about(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK);
    assert_false(has_flag(arena.hero, CINDER_DISARMED));

    take_from("warrior/rapier", CINDER_SLOT_ATTACK);
    CinderUnit foe = foe_at(45, 0);
    arena_run(20);
    wound_to(arena.hero, 140);
    slay(foe);
    assert_about(health_lost(arena.hero), 200);

    assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1.3);
    take_from("warrior/axe", CINDER_SLOT_ATTACK);
    assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1);
}

static void flaw_14_a_dash_covers_its_ground_evenly(void **state) {
    (void)state;
    start_to_try("warrior/rapier", CINDER_SLOT_E, false);
    cast_on(CINDER_SLOT_E, foe_at(192, 0));
    arena_run(6);
    assert_near(distance_to(arena.hero, place(80, 0)), 0, 17);
}

static void flaw_14_no_leap_leaves_the_map(void **state) {
    (void)state;
    CinderGame *game = start_to_try("warrior/rapier", CINDER_SLOT_E, true);
    CinderVec edge = {game->terrain->extent(game).x - 5, ARENA_HERO_START.y};
    CinderUnit foe = foe_at(edge.x - ARENA_HERO_START.x, 0);
    game->motion->teleport(game, arena.hero, cinder_sub(edge, cinder_vec(100, 0)));
    cast_on(CINDER_SLOT_E, foe);
    arena_run(2);
    assert_true(health_lost(foe) > 0);
    assert_true(game->terrain->ground(game, game->units->position(game, arena.hero)) &
                CINDER_WALKABLE);
}

static void flaw_15_a_period_is_as_long_as_it_says(void **state) {
    (void)state;
    start_to_try("warrior/axe", CINDER_SLOT_E, false);
    CinderUnit foe = foe_at(50, 0);
    assert_string_equal(try_casting(CINDER_SLOT_E), "");
    arena_run(13);
    float pulse = health_lost(foe);
    arena_run(11);
    assert_about(health_lost(foe), pulse);
    arena_run(1);
    assert_about(health_lost(foe), 2 * pulse);
    assert_true(pulse > 0);
}

static void flaw_16_the_axe_starts_with_each_skill_in_its_slot(void **state) {
    (void)state;
    static const char *const ids[] = {"slash",      "sacrifice",        "jumping-slash",
                                      "blade-spin", "earthquake-slash", "sanguivore"};
    CinderGame *game = start_as("warrior/axe");
    for (size_t slot = 0; slot < COUNT_OF(ids); slot++) {
        assert_string_equal(game->skills->equipped(game, arena.hero, (CinderSlot)slot)->def.id,
                            ids[slot]);
    }
}

static void flaw_17_lost_armour_raises_small_hits_and_large_alike(void **state) {
    (void)state;
    CinderGame *game = start_as("warrior/rapier");
    CinderUnit foe = foe_at(300, 0);
    give_buff(foe, "warrior/flawed");
    assert_about(game->combat->damage(game, foe, &(CinderDamage){.amount = 3}).dealt, 4);
    assert_about(game->combat->damage(game, foe, &(CinderDamage){.amount = 300}).dealt, 400);
}

static void flaw_18_every_weapon_attacks_with_no_key_or_click(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        start_as(weapons[i]);
        CinderUnit foe = foe_at(45, 0);
        arena_run(180);
        assert_true(health_lost(foe) > 3 * 60);
    }
}

int test_warrior_flaws(void) {
    const struct CMUnitTest tests[] = {
        arena_test(flaw_1_an_attack_bonus_reaches_the_blow_and_leaves_health_alone),
        arena_test(flaw_2_focus_really_lands_more_thrusts),
        arena_test(flaw_2_riposte_knows_who_struck),
        arena_test(flaw_3_every_ultimate_can_be_paid_long_after_the_last_blow),
        arena_test(flaw_5_the_sheaths_upgrade_does_something),
        arena_test(flaw_6_a_weapon_that_is_put_down_takes_its_passive_and_toggle_along),
        arena_test(flaw_14_a_dash_covers_its_ground_evenly),
        arena_test(flaw_14_no_leap_leaves_the_map),
        arena_test(flaw_15_a_period_is_as_long_as_it_says),
        arena_test(flaw_16_the_axe_starts_with_each_skill_in_its_slot),
        arena_test(flaw_17_lost_armour_raises_small_hits_and_large_alike),
        arena_test(flaw_18_every_weapon_attacks_with_no_key_or_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
