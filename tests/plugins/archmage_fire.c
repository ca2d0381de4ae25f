#include "plugins/heroes.h"

#define FIRE "archmage/fire"

static void fire_ball_hits_the_first_in_its_way_and_its_upgrade_ignites(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_ATTACK, upgraded);
        CinderUnit wanted = foe_at(170, 0);
        CinderUnit in_the_way = foe_at(90, 15);
        attack(wanted);
        arena_run(25);
        hold_fire();
        double blow = (upgraded ? 32 : 30) + 0.7 * ARCHMAGE_ATTACK;
        assert_about(health_lost(in_the_way), blow);
        arena_run(150);
        assert_about(health_lost(in_the_way), blow * (upgraded ? 1.42 : 1));
        assert_about(health_lost(wanted), 0);
    }
}

static void flame_wave_burns_for_as_much_again_and_its_upgrade_is_wider(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_Q, upgraded);
        CinderUnit first = foe_at(60, 0);
        CinderUnit last = foe_at(270, 40);
        CinderUnit aside = foe_at(150, -55);
        cast(CINDER_SLOT_Q, place(100, 0));
        arena_run(25);
        double blow = (upgraded ? 64 : 48) * ARCHMAGE_POWER;
        assert_about(health_lost(first), blow);
        assert_about(stat_of(first, CINDER_SPEED), upgraded ? 0.75 : 1);
        arena_run(240);
        assert_about(health_lost(first), 2 * blow);
        assert_about(health_lost(last), 2 * blow);
        assert_about(health_lost(aside), upgraded ? 2 * blow : 0);
    }
}

static void burning_pulses_sixteen_times_and_inferno_is_wider_and_swifter(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_W, upgraded);
        CinderUnit near = foe_at(115, 0);
        CinderUnit further = foe_at(-155, 0);
        assert_string_equal(try_casting(CINDER_SLOT_W), "");
        arena_run(10);
        assert_about(stat_of(arena.hero, CINDER_SPEED), 1.9 * (upgraded ? 1.8 : 1.4));
        arena_run(260);
        double all = 16 * (upgraded ? 16 : 9) * ARCHMAGE_POWER;
        assert_about(health_lost(near), all);
        assert_about(health_lost(further), upgraded ? all : 0);
        assert_about(stat_of(arena.hero, CINDER_SPEED), 1.9);
    }
}

static void the_viper_spits_with_her_power_and_the_cobra_splashes_and_ignites(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        CinderGame *game = start_to_try(FIRE, CINDER_SLOT_E, upgraded);
        const char *serpent = upgraded ? "archmage/cobra" : "archmage/viper";
        CinderUnit foe = foe_at(360, 0);
        CinderUnit behind = foe_at(385, 0);
        cast(CINDER_SLOT_E, place(200, 0));
        arena_run(55);
        assert_about(health_lost(foe), 19 * ARCHMAGE_POWER);
        assert_about(health_lost(behind), upgraded ? 19 * ARCHMAGE_POWER : 0);
        assert_int_equal(game->units->has_tag(game, foe, "ignited"), upgraded);
        arena_run(550);
        assert_int_equal(count_of(serpent), 1);
        arena_run(15);
        assert_int_equal(count_of(serpent), 0);
    }
}

static void meteorite_lands_after_a_moment_and_dazes(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_R, false);
    CinderUnit under = foe_at(200, 95);
    CinderUnit clear = foe_at(200, -105);
    cast(CINDER_SLOT_R, place(200, 0));
    arena_run(50);
    assert_about(health_lost(under), 0);
    arena_run(75);
    assert_about(health_lost(under), 190 * ARCHMAGE_POWER);
    assert_about(health_lost(clear), 0);
    assert_true(has_flag(under, CINDER_STUNNED));
    arena_run(10);
    assert_false(has_flag(under, CINDER_STUNNED));
}

static void rolling_star_rolls_the_way_that_it_is_aimed(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_R, true);
    CinderUnit behind = foe_at(200, -80);
    CinderUnit in_its_track = foe_at(200, 170);
    CinderUnit beyond = foe_at(200, 330);
    CinderAim line = {.point = place(200, 0), .end = place(200, 20)};
    assert_string_equal(
        arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_R, .aim = line}), "");
    arena_run(260);
    assert_about(health_lost(behind), 190 * ARCHMAGE_POWER);
    /* It is on a body for 120 pixels, and pulses every 9.6. */
    assert_about(health_lost(in_its_track), 12 * 19 * ARCHMAGE_POWER);
    assert_about(health_lost(beyond), 0);
}

static void ignite_halves_a_resistance_to_fire_and_no_weakness(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_Q, false);
    CinderUnit resistant = spawn_at("undead/ember-wight", 60, 0);
    CinderUnit weak = spawn_at("undead/rime-wight", 70, 0);
    float resistance = stat_of(resistant, CINDER_RESIST_FIRE);
    float weakness = stat_of(weak, CINDER_RESIST_FIRE);
    cast(CINDER_SLOT_Q, place(100, 0));
    arena_run(20);
    assert_true(resistance > 0 && weakness < 0 && health_lost(weak) > 0);
    assert_about(stat_of(resistant, CINDER_RESIST_FIRE), resistance / 2);
    assert_about(stat_of(weak, CINDER_RESIST_FIRE), weakness);
}

static void ignite_a_foe(void) {
    CinderUnit foe = foe_at(600, 0);
    give_buff(foe, "archmage/singed");
    give_buff(foe, "archmage/ablaze");
}

static void fiery_soul_counts_each_ignited_foe_once_and_at_most_six(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_PASSIVE, upgraded);
        double each = upgraded ? 0.13 : 0.1;
        ignite_a_foe();
        ignite_a_foe();
        arena_run(10);
        assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1 + 2 * each, 0.001);
        for (int i = 0; i < 7; i++) {
            ignite_a_foe();
        }
        arena_run(10);
        assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1 + 6 * each, 0.001);
        assert_about(stat_of(arena.hero, CINDER_MANA_REGEN), 4 + 6 * (upgraded ? 1.5 : 1));
        assert_about(stat_of(arena.hero, CINDER_SPEED), 1.9 * (upgraded ? 1.3 : 1));
        arena_run(190);
        assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1, 0.001);
    }
}

static void fiery_soul_counts_a_boss_as_two(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_PASSIVE, false);
    give_buff(spawn_at("lich/lich", 600, 0), "archmage/ablaze");
    arena_run(10);
    assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1 + 2 * 0.1, 0.001);
}

static void fiery_soul_hastens_an_attack_of_ice(void **state) {
    (void)state;
    start_as("archmage/ice");
    take_from(FIRE, CINDER_SLOT_Q);
    take_from(FIRE, CINDER_SLOT_PASSIVE);
    foe_at(250, 0);
    cast(CINDER_SLOT_Q, place(100, 0));
    arena_run(70);
    assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1.1, 0.001);
}

int test_fire(void) {
    const struct CMUnitTest tests[] = {
        arena_test(fire_ball_hits_the_first_in_its_way_and_its_upgrade_ignites),
        arena_test(flame_wave_burns_for_as_much_again_and_its_upgrade_is_wider),
        arena_test(burning_pulses_sixteen_times_and_inferno_is_wider_and_swifter),
        arena_test(the_viper_spits_with_her_power_and_the_cobra_splashes_and_ignites),
        arena_test(meteorite_lands_after_a_moment_and_dazes),
        arena_test(rolling_star_rolls_the_way_that_it_is_aimed),
        arena_test(ignite_halves_a_resistance_to_fire_and_no_weakness),
        arena_test(fiery_soul_counts_each_ignited_foe_once_and_at_most_six),
        arena_test(fiery_soul_counts_a_boss_as_two),
        arena_test(fiery_soul_hastens_an_attack_of_ice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
