#include "plugins/heroes.h"

/* Without Spirit Blade, so that rage does not change the figures. */
static CinderGame *start_plain(void) {
    CinderGame *game = yard_start("warrior");
    game->skills->equip(game, arena.hero, CINDER_SLOT_PASSIVE, NULL);
    return game;
}

static void rage_starts_empty_and_drains(void **state) {
    (void)state;
    start_plain();
    assert_about(stat_of(arena.hero, CINDER_HEALTH), 340);
    assert_about(resource_held(), 0);
    assert_string_equal(arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q}),
                        "Not enough Rage");
    set_resource(1000);
    arena_run(300);
    assert_near(resource_held(), 90, 0.5);
}

static void stick_strikes_by_itself_and_builds_rage(void **state) {
    (void)state;
    start_plain();
    CinderUnit near = foe_at(45, 0);
    CinderUnit far = foe_at(-55, 0);
    arena_run(20);
    assert_about(health_lost(near), 40 + WARRIOR_ATTACK);
    assert_near(resource_held(), 15, 0.5);
    arena_run(10 * 32);
    assert_about(health_lost(near), 11 * (40 + WARRIOR_ATTACK));
    assert_about(health_lost(far), 0);
}

static void relentless_stick_gathers_momentum_and_loses_it(void **state) {
    (void)state;
    start_plain();
    buy_upgrade(CINDER_SLOT_ATTACK, 250);
    CinderUnit foe = foe_at(45, 0);
    arena_run(300);
    assert_about(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK + 12);
    assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1.4);
    slay(foe);
    arena_run(151);
    assert_about(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK);
}

static void sword_energy_pierces_and_its_upgrade_slows(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_plain();
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_Q, 300);
        }
        CinderUnit first = foe_at(100, 0);
        CinderUnit last = foe_at(230, 20);
        CinderUnit aside = foe_at(150, 38);
        CinderUnit beyond = foe_at(300, 0);
        set_resource(30);
        cast(CINDER_SLOT_Q, place(60, 0));
        arena_run(60);
        float damage = (upgraded ? 85.0f : 45.0f) + WARRIOR_ATTACK;
        assert_about(health_lost(first), damage);
        assert_about(health_lost(last), damage);
        assert_about(health_lost(aside), upgraded ? damage : 0);
        assert_about(health_lost(beyond), 0);
        assert_about(stat_of(first, CINDER_SPEED), upgraded ? 0.7 : 1);
    }
}

static void a_sheathed_sword_is_swift_and_cuts_nothing(void **state) {
    (void)state;
    start_plain();
    cast(CINDER_SLOT_W, place(0, 0));
    arena_run(1);
    CinderUnit foe = foe_at(40, 0);
    arena_run(60);
    assert_about(stat_of(arena.hero, CINDER_SPEED), 3.6);
    assert_about(health_lost(foe), 0);

    cast(CINDER_SLOT_W, place(0, 0));
    arena_run(30);
    assert_about(stat_of(arena.hero, CINDER_SPEED), 2.4);
    assert_true(health_lost(foe) > 0);
}

static void still_water_heals_and_builds_rage(void **state) {
    (void)state;
    start_plain();
    buy_upgrade(CINDER_SLOT_W, 100);
    cast(CINDER_SLOT_W, place(0, 0));
    arena_run(1);
    wound_to(arena.hero, 140);
    set_resource(20);
    arena_run(300);
    assert_about(resource_held(), 20 + 5 * 10);
    assert_near(health_lost(arena.hero), 200 - 5 * 18, 5);
}

/* Blinks to a foe, and returns it. */
static CinderUnit feint(void) {
    hold_fire();
    CinderUnit foe = foe_at(250, 0);
    set_resource(31);
    cast(CINDER_SLOT_E, place(170, 0));
    arena_run(2);
    assert_about(distance_to(arena.hero, place(170, 0)), 0);
    assert_int_equal(count_of("warrior/decoy"), 1);
    return foe;
}

static void an_ignored_decoy_fades_with_no_counter(void **state) {
    (void)state;
    start_plain();
    CinderUnit foe = feint();
    arena_run(150);
    assert_int_equal(count_of("warrior/decoy"), 0);
    assert_about(health_lost(foe), 0);
}

static void a_struck_decoy_makes_him_counter_once(void **state) {
    (void)state;
    CinderGame *game = start_plain();
    CinderUnit foe = feint();
    CinderQuery there = {.at = place(0, 0), .radius = 1};
    wound_to(game->query->best(game, &there, CINDER_NEAREST), 0);
    arena_run(30);
    assert_about(health_lost(foe), 60 + WARRIOR_ATTACK);
    assert_near(resource_held(), 0, 1);
    assert_true(game->skills->cooldown(game, arena.hero, CINDER_SLOT_E) > 300);
}

static void true_sight_refunds_when_a_foe_comes_close(void **state) {
    (void)state;
    CinderGame *game = start_plain();
    buy_upgrade(CINDER_SLOT_E, 300);
    CinderUnit foe = feint();
    CinderUnit lured = foe_at(-30, 0);
    arena_run(30);
    assert_about(health_lost(foe), 60 + WARRIOR_ATTACK);
    assert_about(health_lost(lured), 0);
    assert_near(resource_held(), 30, 1);
    assert_in_range(game->skills->cooldown(game, arena.hero, CINDER_SLOT_E), 120, 150);
}

static void helm_breaker_flies_unharmed_and_strikes_where_it_lands(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_plain();
        hold_fire();
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_R, 300);
        }
        CinderUnit under = foe_at(600, 105);
        CinderUnit elsewhere = foe_at(600, -115);
        set_resource(61);
        cast(CINDER_SLOT_R, place(600, 0));
        arena_run(30);
        wound_to(arena.hero, 1);
        assert_about(health_lost(arena.hero), 0);
        arena_run(35);
        assert_about(distance_to(arena.hero, place(600, 0)), 0);
        assert_false(has_flag(arena.hero, CINDER_INVULNERABLE));
        /* Ten armour short, a foe takes a third more. */
        assert_about(health_lost(under),
                     upgraded ? (150 + 2 * WARRIOR_ATTACK) * 4.0 / 3 : 80 + 2 * WARRIOR_ATTACK);
        assert_about(health_lost(elsewhere), 0);
        assert_about(stat_of(elsewhere, CINDER_ARMOUR), upgraded ? -10 : 0);
    }
}

static void spirit_blade_turns_rage_into_attack_and_not_health(void **state) {
    (void)state;
    yard_start("warrior");
    assert_about(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK);
    set_resource(80);
    arena_run(5);
    assert_near(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK + 16, 0.2);
    buy_upgrade(CINDER_SLOT_PASSIVE, 250);
    assert_near(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK + 32, 0.2);
    assert_about(stat_of(arena.hero, CINDER_HEALTH), 340);

    slay(arena.hero);
    arena_run(620);
    assert_about(resource_held(), 0);
    set_resource(40);
    arena_run(5);
    assert_near(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK + 16, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(rage_starts_empty_and_drains),
        arena_test(stick_strikes_by_itself_and_builds_rage),
        arena_test(relentless_stick_gathers_momentum_and_loses_it),
        arena_test(sword_energy_pierces_and_its_upgrade_slows),
        arena_test(a_sheathed_sword_is_swift_and_cuts_nothing),
        arena_test(still_water_heals_and_builds_rage),
        arena_test(an_ignored_decoy_fades_with_no_counter),
        arena_test(a_struck_decoy_makes_him_counter_once),
        arena_test(true_sight_refunds_when_a_foe_comes_close),
        arena_test(helm_breaker_flies_unharmed_and_strikes_where_it_lands),
        arena_test(spirit_blade_turns_rage_into_attack_and_not_health),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + test_axe() + test_rapier() + test_warrior_flaws();
}
