#include "plugins/heroes.h"

#define RAPIER "warrior/rapier"
#define STAB (33 + 0.8 * WARRIOR_ATTACK)

static void stab_builds_rage_and_lacerate_bleeds(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_ATTACK, upgraded);
        set_resource(0);
        CinderUnit foe = foe_at(55, 0);
        arena_run(15);
        assert_about(health_lost(foe), STAB);
        assert_near(resource_held(), 15, 0.5);
        hold_fire();
        arena_run(150);
        assert_about(health_lost(foe), STAB * (upgraded ? 1 + 8 * 0.2 : 1));
    }
}

static void puncture_passes_armour_and_skewer_reaches_further_and_slows(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_Q, upgraded);
        CinderUnit armoured = spawn_at("undead/bone-knight", 60, 0);
        CinderUnit exposed = foe_at(140, 25);
        CinderUnit aside = foe_at(100, 32);
        CinderUnit beyond = foe_at(210, 0);
        assert_true(stat_of(armoured, CINDER_ARMOUR) > 0);
        give_buff(exposed, "warrior/cowed");
        cast(CINDER_SLOT_Q, place(30, 0));
        arena_run(20);
        double blow = (upgraded ? 85 : 60) + 1.2 * WARRIOR_ATTACK;
        assert_about(health_lost(armoured), blow);
        assert_about(health_lost(exposed), blow * 4 / 3);
        assert_about(health_lost(aside), 0);
        assert_about(health_lost(beyond), upgraded ? blow : 0);
        assert_about(stat_of(exposed, CINDER_SPEED), upgraded ? 0.7 : 1);
    }
}

static void hit_him(CinderUnit attacker, uint32_t flags) {
    CinderDamage blow = {.source = attacker, .amount = 25, .flags = flags};
    arena.game->combat->damage(arena.game, arena.hero, &blow);
}

static void parry_turns_blows_into_rage_and_riposte_returns_them(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_W, upgraded);
        CinderUnit foe = foe_at(300, 0);
        assert_string_equal(try_casting(CINDER_SLOT_W), "");
        arena_run(70);
        set_resource(0);
        hit_him(foe, 0);
        hit_him(foe, CINDER_REFLECTED);
        hit_him((CinderUnit){0}, 0);
        assert_about(health_lost(arena.hero), 0);
        assert_about(resource_held(), 3 * 8);
        assert_about(health_lost(foe), upgraded ? 25 + 30 + 0.5 * WARRIOR_ATTACK : 0);
        arena_run(7);
        hit_him(foe, CINDER_IGNORES_ARMOUR);
        assert_about(health_lost(arena.hero), 25);
    }
}

static void stride_hits_a_foe_that_has_moved(void **state) {
    (void)state;
    CinderGame *game = start_to_try(RAPIER, CINDER_SLOT_E, false);
    CinderUnit foe = foe_at(190, 0);
    cast_on(CINDER_SLOT_E, foe);
    arena_run(3);
    game->motion->teleport(game, foe, place(190, 150));
    arena_run(12);
    assert_about(distance_to(arena.hero, place(158, 0)), 0);
    assert_about(health_lost(foe), 80 + 2 * WARRIOR_ATTACK);
}

static void flash_step_takes_no_time_and_a_kill_renews_it(void **state) {
    (void)state;
    start_to_try(RAPIER, CINDER_SLOT_E, true);
    CinderUnit weak = foe_at(190, 0);
    CinderUnit strong = foe_at(350, 0);
    wound_to(weak, 100);
    cast_on(CINDER_SLOT_E, weak);
    arena_run(1);
    assert_about(distance_to(arena.hero, place(222, 0)), 0);
    assert_int_equal(cooldown_of(CINDER_SLOT_E), 0);
    cast_on(CINDER_SLOT_E, strong);
    arena_run(10);
    assert_about(health_lost(strong), 135 + 2 * WARRIOR_ATTACK);
    assert_in_range(cooldown_of(CINDER_SLOT_E), 260, 270);
}

static void flaw_strips_armour_and_shares_each_thrust_once(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_R, upgraded);
        CinderUnit first = foe_at(100, 0);
        foe_at(130, 0);
        CinderUnit bound = foe_at(120, 110);
        CinderUnit outer = foe_at(120, -140);
        cast(CINDER_SLOT_R, place(120, 0));
        arena_run(20);
        assert_about(stat_of(first, CINDER_ARMOUR), upgraded ? -20 : -10);
        assert_about(stat_of(first, CINDER_SPEED), upgraded ? 0.6 : 1);
        cast(CINDER_SLOT_Q, place(100, 0));
        arena_run(20);
        double echo = 0.3 * (60 + 1.2 * WARRIOR_ATTACK) * (upgraded ? 1.5 : 4.0 / 3);
        assert_about(health_lost(bound), echo);
        assert_about(health_lost(outer), upgraded ? echo : 0);
        arena_run(520);
        assert_about(stat_of(first, CINDER_ARMOUR), 0);
    }
}

static void focus_follows_a_thrust_and_perfect_tempo_hastens_puncture(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        CinderGame *game = start_to_try(RAPIER, CINDER_SLOT_PASSIVE, upgraded);
        game->skills->set_cooldown(game, arena.hero, CINDER_SLOT_Q, 200);
        assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1);
        cast_on(CINDER_SLOT_E, foe_at(100, 0));
        arena_run(20);
        assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1.3);
        assert_int_equal(cooldown_of(CINDER_SLOT_Q), upgraded ? 160 : 180);
        arena_run(90);
        assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1);
    }
}

int test_rapier(void) {
    const struct CMUnitTest tests[] = {
        arena_test(stab_builds_rage_and_lacerate_bleeds),
        arena_test(puncture_passes_armour_and_skewer_reaches_further_and_slows),
        arena_test(parry_turns_blows_into_rage_and_riposte_returns_them),
        arena_test(stride_hits_a_foe_that_has_moved),
        arena_test(flash_step_takes_no_time_and_a_kill_renews_it),
        arena_test(flaw_strips_armour_and_shares_each_thrust_once),
        arena_test(focus_follows_a_thrust_and_perfect_tempo_hastens_puncture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
