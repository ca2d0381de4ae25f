#include "yard.h"

#define RAPIER "rapier"
#define STAB (33 + 0.8 * WARRIOR_ATTACK)

TEST(stab_builds_rage_and_lacerate_bleeds) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_ATTACK, upgraded);
        test_set_resource(0);
        CinderUnit foe = test_foe(55, 0);
        test_advance(15);
        ASSERT_ABOUT(test_health_lost(foe), STAB);
        ASSERT_NEAR(test_resource(), 15, 0.5);
        test_hold_fire();
        test_advance(150);
        ASSERT_ABOUT(test_health_lost(foe), STAB * (upgraded ? 1 + 8 * 0.2 : 1));
    }
}

TEST(puncture_passes_armour_and_skewer_reaches_further_and_slows) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_Q, upgraded);
        CinderUnit armoured = test_spawn("undead/bone-knight", 60, 0);
        CinderUnit exposed = test_foe(140, 25);
        CinderUnit aside = test_foe(100, 32);
        CinderUnit beyond = test_foe(210, 0);
        ASSERT_ABOVE(test_stat(armoured, CINDER_ARMOUR), 0);
        test_give_buff(exposed, "cowed");
        test_cast_at(CINDER_SLOT_Q, test_place(30, 0));
        test_advance(20);
        double blow = (upgraded ? 85 : 60) + 1.2 * WARRIOR_ATTACK;
        ASSERT_ABOUT(test_health_lost(armoured), blow);
        ASSERT_ABOUT(test_health_lost(exposed), blow * 4 / 3);
        ASSERT_ABOUT(test_health_lost(aside), 0);
        ASSERT_ABOUT(test_health_lost(beyond), upgraded ? blow : 0);
        ASSERT_ABOUT(test_stat(exposed, CINDER_SPEED), upgraded ? 0.7 : 1);
    }
}

static void hit_him(CinderUnit attacker, uint32_t flags) {
    CinderDamage blow = {.source = attacker, .amount = 25, .flags = flags};
    CinderGame *game = test_game();
    game->combat->damage(game, test_hero(), &blow);
}

TEST(parry_turns_blows_into_rage_and_riposte_returns_them) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_W, upgraded);
        CinderUnit foe = test_foe(300, 0);
        test_cast(CINDER_SLOT_W);
        test_advance(70);
        test_set_resource(0);
        hit_him(foe, 0);
        hit_him(foe, CINDER_REFLECTED);
        hit_him((CinderUnit){0}, 0);
        ASSERT_ABOUT(test_health_lost(test_hero()), 0);
        ASSERT_ABOUT(test_resource(), 3 * 8);
        ASSERT_ABOUT(test_health_lost(foe), upgraded ? 25 + 40 + 0.5 * WARRIOR_ATTACK : 0);
        test_advance(7);
        hit_him(foe, CINDER_IGNORES_ARMOUR);
        ASSERT_ABOUT(test_health_lost(test_hero()), 25);
    }
}

TEST(stride_hits_a_foe_that_has_moved) {
    CinderGame *game = start_to_try(RAPIER, CINDER_SLOT_E, false);
    CinderUnit foe = test_foe(190, 0);
    test_cast_on(CINDER_SLOT_E, foe);
    test_advance(3);
    game->motion->teleport(game, foe, test_place(190, 150));
    test_advance(12);
    ASSERT_ABOUT(test_distance(test_hero(), test_place(158, 0)), 0);
    ASSERT_ABOUT(test_health_lost(foe), 80 + 2 * WARRIOR_ATTACK);
}

TEST(flash_step_takes_no_time_and_a_kill_renews_it) {
    start_to_try(RAPIER, CINDER_SLOT_E, true);
    CinderUnit weak = test_foe(190, 0);
    CinderUnit strong = test_foe(350, 0);
    test_wound_to(weak, 100);
    test_cast_on(CINDER_SLOT_E, weak);
    test_advance(1);
    ASSERT_ABOUT(test_distance(test_hero(), test_place(222, 0)), 0);
    ASSERT_EQUAL(test_cooldown(CINDER_SLOT_E), 0);
    test_cast_on(CINDER_SLOT_E, strong);
    test_advance(10);
    ASSERT_ABOUT(test_health_lost(strong), 135 + 2 * WARRIOR_ATTACK);
    ASSERT_BETWEEN(test_cooldown(CINDER_SLOT_E), 260, 270);
}

TEST(flaw_strips_armour_and_shares_each_thrust_once) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(RAPIER, CINDER_SLOT_R, upgraded);
        CinderUnit first = test_foe(100, 0);
        test_foe(130, 0);
        CinderUnit bound = test_foe(120, 110);
        CinderUnit outer = test_foe(120, -140);
        test_cast_at(CINDER_SLOT_R, test_place(120, 0));
        test_advance(20);
        ASSERT_ABOUT(test_stat(first, CINDER_ARMOUR), upgraded ? -20 : -10);
        ASSERT_ABOUT(test_stat(first, CINDER_SPEED), upgraded ? 0.6 : 1);
        test_cast_at(CINDER_SLOT_Q, test_place(100, 0));
        test_advance(20);
        double echo =
            (upgraded ? 0.45 : 0.3) * (60 + 1.2 * WARRIOR_ATTACK) * (upgraded ? 1.5 : 4.0 / 3);
        ASSERT_ABOUT(test_health_lost(bound), echo);
        ASSERT_ABOUT(test_health_lost(outer), upgraded ? echo : 0);
        test_advance(520);
        ASSERT_ABOUT(test_stat(first, CINDER_ARMOUR), 0);
    }
}

TEST(focus_follows_a_thrust_and_perfect_tempo_hastens_puncture) {
    FOR_SKILL_AND_UPGRADE {
        CinderGame *game = start_to_try(RAPIER, CINDER_SLOT_PASSIVE, upgraded);
        game->skills->set_cooldown(game, test_hero(), CINDER_SLOT_Q, 200);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1);
        test_cast_on(CINDER_SLOT_E, test_foe(100, 0));
        test_advance(20);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1.3);
        ASSERT_EQUAL(test_cooldown(CINDER_SLOT_Q), upgraded ? 160 : 180);
        test_advance(90);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1);
    }
}
