#include "yard.h"

#define AXE "axe"

TEST(slash_chops_one_foe_and_cleave_those_beside_it) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_ATTACK, upgraded);
        test_set_resource(0);
        CinderUnit victim = test_foe(45, 0);
        CinderUnit beside = test_foe(100, 0);
        CinderUnit clear = test_foe(45, 80);
        test_advance(20 + 42);
        double blow = 68 + 1.2 * WARRIOR_ATTACK;
        ASSERT_ABOUT(test_health_lost(victim), 2 * blow);
        ASSERT_ABOUT(test_health_lost(beside), upgraded ? 2 * 0.4 * blow : 0);
        ASSERT_ABOUT(test_health_lost(clear), 0);
        ASSERT_NEAR(test_resource(), 30, 2);
    }
}

TEST(sacrifice_trades_health_for_attack_for_a_while) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_Q, upgraded);
        test_cast(CINDER_SLOT_Q);
        test_advance(1);
        ASSERT_NEAR(test_health_lost(test_hero()), 50, 1);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK + (upgraded ? 45 : 30));
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), upgraded ? 1.2 : 1);
        test_advance(421);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK);
    }
}

TEST(neither_sacrifice_can_kill_him) {
    CinderGame *game = start_to_try(AXE, CINDER_SLOT_Q, false);
    test_wound_to(test_hero(), 30);
    ASSERT_REFUSED(test_cast(CINDER_SLOT_Q), "Too little blood left to give");
    test_grant_upgrade(CINDER_SLOT_Q);
    test_cast(CINDER_SLOT_Q);
    test_advance(1);
    ASSERT_NEAR(game->units->health(game, test_hero()), 1.5, 0.5);
}

TEST(jumping_slash_strikes_where_it_lands_and_its_upgrade_slows) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_W, upgraded);
        CinderUnit under = test_foe(190, 65);
        CinderUnit aside = test_foe(190, -85);
        CinderUnit passed = test_foe(60, 0);
        test_cast_at(CINDER_SLOT_W, test_place(190, 0));
        test_advance(25);
        double blow = (upgraded ? 80 : 55) + WARRIOR_ATTACK;
        ASSERT_ABOUT(test_distance(test_hero(), test_place(190, 0)), 0);
        ASSERT_ABOUT(test_health_lost(under), blow);
        ASSERT_ABOUT(test_health_lost(aside), upgraded ? blow : 0);
        ASSERT_ABOUT(test_health_lost(passed), 0);
        ASSERT_ABOUT(test_stat(under, CINDER_SPEED), upgraded ? 0.7 : 1);
    }
}

TEST(blade_spin_pulses_fifteen_times_and_whirlwind_is_wider_and_swift) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_E, upgraded);
        CinderUnit near = test_foe(70, 0);
        CinderUnit further = test_foe(-85, 0);
        test_cast(CINDER_SLOT_E);
        test_advance(10);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), upgraded ? 3.6 : 2.4);
        test_advance(200);
        double all = 15 * ((upgraded ? 14 : 10) + 0.15 * WARRIOR_ATTACK);
        ASSERT_ABOUT(test_health_lost(near), all);
        ASSERT_ABOUT(test_health_lost(further), upgraded ? all : 0);
    }
}

TEST(earthquake_slash_slows_those_near_and_its_upgrade_floors_them_all) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_R, upgraded);
        CinderUnit near = test_foe(245, 0);
        CinderUnit far = test_foe(700, 300);
        test_cast(CINDER_SLOT_R);
        test_advance(44);
        ASSERT_ABOUT(test_health_lost(near), 0);
        test_advance(116);
        ASSERT_ABOUT(test_health_lost(near), 70 + WARRIOR_ATTACK);
        ASSERT_ABOUT(test_health_lost(far), upgraded ? 70 + WARRIOR_ATTACK : 0);
        ASSERT_ABOUT(test_stat(near, CINDER_SPEED), upgraded ? 1 : 0.7);
        ASSERT_EQUAL(test_has_flag(far, CINDER_STUNNED), upgraded);
        test_advance(10);
        ASSERT(!test_has_flag(far, CINDER_STUNNED));
    }
}

TEST(sanguivore_heals_for_each_foe_and_blood_feast_by_its_size) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(AXE, CINDER_SLOT_PASSIVE, upgraded);
        test_wound_to(test_hero(), 140);
        test_slay(test_ally(100, 0));
        ASSERT_ABOUT(test_health_lost(test_hero()), 200);
        CinderUnit foe = test_spawn("undead/skeleton", 100, 0);
        double feast = upgraded ? 0.12 * (double)test_stat(foe, CINDER_HEALTH) : 0;
        test_set_resource(0);
        test_slay(foe);
        ASSERT_ABOUT(test_health_lost(test_hero()), 200 - 6 - feast);
        ASSERT_ABOUT(test_resource(), upgraded ? 8 : 3);
    }
}

TEST(he_is_drawn_with_what_he_holds) {
    start_as(AXE);
    ASSERT_TEXT(test_look(), "warrior-axe");
    test_cast(CINDER_SLOT_E);
    test_advance(10);
    ASSERT_TEXT(test_look(), "warrior-spin");
    test_slay(test_hero());
    ASSERT_TEXT(test_look(), "warrior-axe");
    test_advance(620);
    take_from("rapier", CINDER_SLOT_ATTACK);
    ASSERT_TEXT(test_look(), "warrior-rapier");
    take_from("long-sword", CINDER_SLOT_ATTACK);
    ASSERT_TEXT(test_look(), "warrior");
    test_cast(CINDER_SLOT_W);
    test_advance(1);
    ASSERT_TEXT(test_look(), "warrior-sheathed");
}
