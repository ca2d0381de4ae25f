#include "plugins/heroes.h"

#define LIGHTNING "archmage/lightning"
#define STATIC "archmage/static"

static void lightning_strikes_an_area_and_charges_it(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_ATTACK, upgraded);
        CinderUnit victim = foe_at(180, 0);
        CinderUnit beside = foe_at(220, 0);
        CinderUnit further = foe_at(180, 62);
        arena_run(20);
        hold_fire();
        double blow = (upgraded ? 50 : 40) + 1.5 * ARCHMAGE_ATTACK;
        assert_about(health_lost(victim), blow);
        assert_about(health_lost(beside), blow);
        assert_about(health_lost(further), upgraded ? blow : 0);
        arena_run(345);
        assert_true(has_buff(beside, STATIC));
        arena_run(20);
        assert_false(has_buff(beside, STATIC));
    }
}

static void thunder_cloud_drifts_over_foes_and_tempest_is_wider(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_Q, upgraded);
        CinderUnit under = foe_at(135, 0);
        CinderUnit aside = foe_at(150, 112);
        cast(CINDER_SLOT_Q, place(50, 0));
        arena_run(360);
        double pulse = (upgraded ? 42 : 30) * ARCHMAGE_POWER;
        assert_about(health_lost(under), (upgraded ? 8 : 6) * pulse);
        assert_about(health_lost(aside), upgraded ? pulse : 0);
        assert_true(has_buff(under, STATIC));
    }
}

static void chain_lightning_hits_four_once_each_and_its_upgrade_seven(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_W, upgraded);
        CinderUnit foes[8];
        for (size_t i = 0; i < COUNT_OF(foes); i++) {
            foes[i] = foe_at(100 + 80 * (float)i, 0);
        }
        cast_on(CINDER_SLOT_W, foes[0]);
        arena_run(15);
        for (size_t i = 0; i < COUNT_OF(foes); i++) {
            bool is_struck = i < (upgraded ? 7U : 4U);
            assert_about(health_lost(foes[i]), is_struck * (upgraded ? 70 : 55) * ARCHMAGE_POWER);
            assert_int_equal(has_buff(foes[i], STATIC), is_struck);
        }
    }
}

static void forked_lightning_leaps_a_wider_gap(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_W, upgraded);
        CinderUnit across = foe_at(275, 0);
        cast_on(CINDER_SLOT_W, foe_at(100, 0));
        arena_run(15);
        assert_int_equal(health_lost(across) > 0, upgraded);
    }
}

static void ball_lightning_is_swift_unhurt_and_mute_and_hits_once_each(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_E, upgraded);
        CinderUnit passed = foe_at(200, 30);
        CinderUnit missed = foe_at(200, -80);
        assert_string_equal(try_casting(CINDER_SLOT_E), "");
        arena_run(1);
        assert_string_equal(
            arena_command((Command){.kind = COMMAND_MOVE, .aim.point = place(400, 0)}), "");
        arena_run(upgraded ? 130 : 115);
        wound_to(arena.hero, 1);
        assert_about(health_lost(arena.hero), 0);
        assert_about(stat_of(arena.hero, CINDER_SPEED), upgraded ? 5.9 : 4.9);
        assert_string_equal(try_casting(CINDER_SLOT_Q), "Not while silenced");
        assert_about(health_lost(passed), (upgraded ? 190 : 160) * ARCHMAGE_POWER);
        assert_about(health_lost(missed), 0);
        assert_true(has_buff(passed, STATIC));
        arena_run(10);
        assert_false(has_flag(arena.hero, CINDER_INVULNERABLE));
    }
}

static void static_explosion_spends_every_charge_anywhere(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_R, upgraded);
        CinderUnit charged = foe_at(700, 300);
        CinderUnit plain = foe_at(200, 0);
        assert_string_equal(try_casting(CINDER_SLOT_R), "No foe is charged with Static");
        give_buff(charged, STATIC);
        give_buff(foe_at(-300, 0), STATIC);
        set_resource(100);
        assert_string_equal(try_casting(CINDER_SLOT_R), "");
        arena_run(1);
        assert_near(resource_held(), 100 - 40 + 2 * 6, 0.5);
        assert_about(health_lost(charged), (upgraded ? 130 : 80) * ARCHMAGE_POWER);
        assert_about(health_lost(plain), 0);
        assert_false(has_buff(charged, STATIC));
        arena_run(upgraded ? 88 : 58);
        assert_true(has_flag(charged, CINDER_STUNNED));
        arena_run(4);
        assert_false(has_flag(charged, CINDER_STUNNED));
    }
}

static void the_field_slows_without_a_gap_and_storm_field_charges(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_PASSIVE, upgraded);
        CinderUnit near = foe_at(135, 0);
        CinderUnit further = foe_at(-175, 0);
        arena_run(15);
        for (int tick = 0; tick < 40; tick++) {
            arena_run(1);
            assert_about(stat_of(near, CINDER_SPEED), upgraded ? 0.7 : 0.8);
        }
        assert_about(stat_of(further, CINDER_SPEED), upgraded ? 0.7 : 1);
        assert_int_equal(has_buff(near, STATIC), upgraded);
    }
}

static void static_halves_a_resistance_to_lightning(void **state) {
    (void)state;
    start_as(LIGHTNING);
    CinderUnit foe = spawn_at("undead/drowned", 400, 0);
    float resistance = stat_of(foe, CINDER_RESIST_LIGHTNING);
    give_buff(foe, STATIC);
    assert_near(stat_of(foe, CINDER_RESIST_LIGHTNING) / resistance, 0.5, 0.001);
}

static void static_outlasts_the_skill_that_left_it(void **state) {
    (void)state;
    start_as("archmage/fire");
    take_from(LIGHTNING, CINDER_SLOT_W);
    CinderUnit foe = foe_at(215, 0);
    cast_on(CINDER_SLOT_W, foe);
    arena_run(15);
    take_from("archmage/ice", CINDER_SLOT_W);
    take_from(LIGHTNING, CINDER_SLOT_R);
    assert_string_equal(try_casting(CINDER_SLOT_R), "");
    arena_run(2);
    assert_about(health_lost(foe), (55 * (1 + 3 * 0.3) + 80) * ARCHMAGE_POWER);
}

int test_lightning(void) {
    const struct CMUnitTest tests[] = {
        arena_test(lightning_strikes_an_area_and_charges_it),
        arena_test(thunder_cloud_drifts_over_foes_and_tempest_is_wider),
        arena_test(chain_lightning_hits_four_once_each_and_its_upgrade_seven),
        arena_test(forked_lightning_leaps_a_wider_gap),
        arena_test(ball_lightning_is_swift_unhurt_and_mute_and_hits_once_each),
        arena_test(static_explosion_spends_every_charge_anywhere),
        arena_test(the_field_slows_without_a_gap_and_storm_field_charges),
        arena_test(static_halves_a_resistance_to_lightning),
        arena_test(static_outlasts_the_skill_that_left_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
