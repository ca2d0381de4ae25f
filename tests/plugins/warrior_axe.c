#include "plugins/heroes.h"

#define AXE "warrior/axe"

static void slash_chops_one_foe_and_cleave_those_beside_it(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_ATTACK, upgraded);
        set_resource(0);
        CinderUnit victim = foe_at(45, 0);
        CinderUnit beside = foe_at(100, 0);
        CinderUnit clear = foe_at(45, 80);
        arena_run(20 + 42);
        double blow = 68 + 1.2 * WARRIOR_ATTACK;
        assert_about(health_lost(victim), 2 * blow);
        assert_about(health_lost(beside), upgraded ? 2 * 0.4 * blow : 0);
        assert_about(health_lost(clear), 0);
        assert_near(resource_held(), 30, 2);
    }
}

static void sacrifice_trades_health_for_attack_for_a_while(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_Q, upgraded);
        assert_string_equal(try_casting(CINDER_SLOT_Q), "");
        arena_run(1);
        assert_near(health_lost(arena.hero), 50, 1);
        assert_about(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK + (upgraded ? 45 : 30));
        assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), upgraded ? 1.2 : 1);
        arena_run(421);
        assert_about(stat_of(arena.hero, CINDER_ATTACK), WARRIOR_ATTACK);
    }
}

static void neither_sacrifice_can_kill_him(void **state) {
    (void)state;
    CinderGame *game = start_to_try(AXE, CINDER_SLOT_Q, false);
    wound_to(arena.hero, 30);
    assert_string_equal(try_casting(CINDER_SLOT_Q), "Too little blood left to give");
    upgrade(CINDER_SLOT_Q);
    assert_string_equal(try_casting(CINDER_SLOT_Q), "");
    arena_run(1);
    assert_near(game->units->health(game, arena.hero), 1.5, 0.5);
}

static void jumping_slash_strikes_where_it_lands_and_its_upgrade_slows(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_W, upgraded);
        CinderUnit under = foe_at(190, 65);
        CinderUnit aside = foe_at(190, -85);
        CinderUnit passed = foe_at(60, 0);
        cast(CINDER_SLOT_W, place(190, 0));
        arena_run(25);
        double blow = (upgraded ? 80 : 55) + WARRIOR_ATTACK;
        assert_about(distance_to(arena.hero, place(190, 0)), 0);
        assert_about(health_lost(under), blow);
        assert_about(health_lost(aside), upgraded ? blow : 0);
        assert_about(health_lost(passed), 0);
        assert_about(stat_of(under, CINDER_SPEED), upgraded ? 0.7 : 1);
    }
}

static void blade_spin_pulses_fifteen_times_and_whirlwind_is_wider_and_swift(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_E, upgraded);
        CinderUnit near = foe_at(70, 0);
        CinderUnit further = foe_at(-85, 0);
        assert_string_equal(try_casting(CINDER_SLOT_E), "");
        arena_run(10);
        assert_about(stat_of(arena.hero, CINDER_SPEED), upgraded ? 3.6 : 2.4);
        arena_run(200);
        double all = 15 * ((upgraded ? 14 : 10) + 0.15 * WARRIOR_ATTACK);
        assert_about(health_lost(near), all);
        assert_about(health_lost(further), upgraded ? all : 0);
    }
}

static void earthquake_slash_slows_those_near_and_its_upgrade_floors_them_all(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_R, upgraded);
        CinderUnit near = foe_at(245, 0);
        CinderUnit far = foe_at(700, 300);
        assert_string_equal(try_casting(CINDER_SLOT_R), "");
        arena_run(44);
        assert_about(health_lost(near), 0);
        arena_run(116);
        assert_about(health_lost(near), 70 + WARRIOR_ATTACK);
        assert_about(health_lost(far), upgraded ? 70 + WARRIOR_ATTACK : 0);
        assert_about(stat_of(near, CINDER_SPEED), upgraded ? 1 : 0.7);
        assert_int_equal(has_flag(far, CINDER_STUNNED), upgraded);
        arena_run(10);
        assert_false(has_flag(far, CINDER_STUNNED));
    }
}

static void sanguivore_heals_for_each_foe_and_blood_feast_by_its_size(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_PASSIVE, upgraded);
        wound_to(arena.hero, 140);
        slay(ally_at(100, 0));
        assert_about(health_lost(arena.hero), 200);
        CinderUnit foe = spawn_at("undead/skeleton", 100, 0);
        double feast = upgraded ? 0.12 * (double)stat_of(foe, CINDER_HEALTH) : 0;
        set_resource(0);
        slay(foe);
        assert_about(health_lost(arena.hero), 200 - 6 - feast);
        assert_about(resource_held(), upgraded ? 8 : 3);
    }
}

static void he_is_drawn_with_what_he_holds(void **state) {
    (void)state;
    start_as(AXE);
    assert_string_equal(hero_form(), "warrior-axe");
    assert_string_equal(try_casting(CINDER_SLOT_E), "");
    arena_run(10);
    assert_string_equal(hero_form(), "warrior-spin");
    slay(arena.hero);
    assert_string_equal(hero_form(), "warrior-axe");
    arena_run(620);
    take_from("warrior/rapier", CINDER_SLOT_ATTACK);
    assert_string_equal(hero_form(), "warrior-rapier");
    take_from("warrior/long-sword", CINDER_SLOT_ATTACK);
    assert_string_equal(hero_form(), "");
    assert_string_equal(try_casting(CINDER_SLOT_W), "");
    arena_run(1);
    assert_string_equal(hero_form(), "warrior-sheathed");
}

int test_axe(void) {
    const struct CMUnitTest tests[] = {
        arena_test(slash_chops_one_foe_and_cleave_those_beside_it),
        arena_test(sacrifice_trades_health_for_attack_for_a_while),
        arena_test(neither_sacrifice_can_kill_him),
        arena_test(jumping_slash_strikes_where_it_lands_and_its_upgrade_slows),
        arena_test(blade_spin_pulses_fifteen_times_and_whirlwind_is_wider_and_swift),
        arena_test(earthquake_slash_slows_those_near_and_its_upgrade_floors_them_all),
        arena_test(sanguivore_heals_for_each_foe_and_blood_feast_by_its_size),
        arena_test(he_is_drawn_with_what_he_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
