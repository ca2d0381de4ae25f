#include "yard.h"

#define LIGHTNING "lightning"
#define STATIC "static"

TEST(lightning_strikes_an_area_and_charges_it) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_ATTACK, upgraded);
        CinderUnit victim = test_foe(180, 0);
        CinderUnit beside = test_foe(220, 0);
        CinderUnit further = test_foe(180, 62);
        test_advance(20);
        test_hold_fire();
        double blow = (upgraded ? 50 : 40) + 1.5 * ARCHMAGE_ATTACK;
        ASSERT_ABOUT(test_health_lost(victim), blow);
        ASSERT_ABOUT(test_health_lost(beside), blow);
        ASSERT_ABOUT(test_health_lost(further), upgraded ? blow : 0);
        test_advance(345);
        ASSERT(test_has_buff(beside, STATIC));
        test_advance(20);
        ASSERT(!test_has_buff(beside, STATIC));
    }
}

TEST(thunder_cloud_drifts_over_foes_and_tempest_is_wider) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_Q, upgraded);
        CinderUnit under = test_foe(135, 0);
        CinderUnit aside = test_foe(150, 112);
        test_cast_at(CINDER_SLOT_Q, test_place(50, 0));
        test_advance(360);
        double pulse = (upgraded ? 42 : 30) * ARCHMAGE_POWER;
        ASSERT_ABOUT(test_health_lost(under), (upgraded ? 8 : 6) * pulse);
        ASSERT_ABOUT(test_health_lost(aside), upgraded ? pulse : 0);
        ASSERT(test_has_buff(under, STATIC));
    }
}

TEST(chain_lightning_hits_four_once_each_and_its_upgrade_seven) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_W, upgraded);
        CinderUnit foes[8];
        for (size_t i = 0; i < COUNT_OF(foes); i++) {
            foes[i] = test_foe(100 + 80 * (float)i, 0);
        }
        test_cast_on(CINDER_SLOT_W, foes[0]);
        test_advance(15);
        for (size_t i = 0; i < COUNT_OF(foes); i++) {
            bool is_struck = i < (upgraded ? 7U : 4U);
            ASSERT_ABOUT(test_health_lost(foes[i]),
                         is_struck * (upgraded ? 64 : 50) * ARCHMAGE_POWER);
            ASSERT_EQUAL(test_has_buff(foes[i], STATIC), is_struck);
        }
    }
}

TEST(forked_lightning_leaps_a_wider_gap) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_W, upgraded);
        CinderUnit across = test_foe(275, 0);
        test_cast_on(CINDER_SLOT_W, test_foe(100, 0));
        test_advance(15);
        ASSERT_EQUAL(test_health_lost(across) > 0, upgraded);
    }
}

TEST(ball_lightning_is_swift_unhurt_and_mute_and_hits_once_each) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_E, upgraded);
        CinderUnit passed = test_foe(200, 30);
        CinderUnit missed = test_foe(200, -80);
        test_cast(CINDER_SLOT_E);
        test_advance(1);
        test_move(test_place(400, 0));
        test_advance(upgraded ? 130 : 115);
        test_wound_to(test_hero(), 1);
        ASSERT_ABOUT(test_health_lost(test_hero()), 0);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), upgraded ? 5.9 : 4.9);
        ASSERT_REFUSED(test_cast(CINDER_SLOT_Q), "Not while silenced");
        ASSERT_ABOUT(test_health_lost(passed), (upgraded ? 200 : 140) * ARCHMAGE_POWER);
        ASSERT_ABOUT(test_health_lost(missed), 0);
        ASSERT(test_has_buff(passed, STATIC));
        test_advance(10);
        ASSERT(!test_has_flag(test_hero(), CINDER_INVULNERABLE));
    }
}

TEST(static_explosion_spends_every_charge_anywhere) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_R, upgraded);
        CinderUnit charged = test_foe(700, 300);
        CinderUnit plain = test_foe(200, 0);
        ASSERT_REFUSED(test_cast(CINDER_SLOT_R), "No foe is charged with Static");
        test_give_buff(charged, STATIC);
        test_give_buff(test_foe(-300, 0), STATIC);
        test_set_resource(100);
        test_cast(CINDER_SLOT_R);
        test_advance(1);
        ASSERT_NEAR(test_resource(), 100 - 40 + 2 * 6, 0.5);
        ASSERT_ABOUT(test_health_lost(charged), (upgraded ? 130 : 80) * ARCHMAGE_POWER);
        ASSERT_ABOUT(test_health_lost(plain), 0);
        ASSERT(!test_has_buff(charged, STATIC));
        test_advance(upgraded ? 88 : 58);
        ASSERT(test_has_flag(charged, CINDER_STUNNED));
        test_advance(4);
        ASSERT(!test_has_flag(charged, CINDER_STUNNED));
    }
}

TEST(the_field_slows_without_a_gap_and_storm_field_charges) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_PASSIVE, upgraded);
        CinderUnit near = test_foe(135, 0);
        CinderUnit further = test_foe(-175, 0);
        test_advance(15);
        for (int tick = 0; tick < 40; tick++) {
            test_advance(1);
            ASSERT_ABOUT(test_stat(near, CINDER_SPEED), upgraded ? 0.7 : 0.8);
        }
        ASSERT_ABOUT(test_stat(further, CINDER_SPEED), upgraded ? 0.7 : 1);
        ASSERT_EQUAL(test_has_buff(near, STATIC), upgraded);
    }
}

TEST(static_halves_a_resistance_to_lightning) {
    start_as(LIGHTNING);
    CinderUnit foe = test_spawn("undead/drowned", 400, 0);
    float resistance = test_stat(foe, CINDER_RESIST_LIGHTNING);
    test_give_buff(foe, STATIC);
    ASSERT_NEAR(test_stat(foe, CINDER_RESIST_LIGHTNING) / resistance, 0.5, 0.001);
}

TEST(static_outlasts_the_skill_that_left_it) {
    start_as("fire");
    take_from(LIGHTNING, CINDER_SLOT_W);
    CinderUnit foe = test_foe(215, 0);
    test_cast_on(CINDER_SLOT_W, foe);
    test_advance(15);
    take_from("ice", CINDER_SLOT_W);
    take_from(LIGHTNING, CINDER_SLOT_R);
    test_cast(CINDER_SLOT_R);
    test_advance(2);
    ASSERT_ABOUT(test_health_lost(foe), (50 * (1 + 3 * 0.3) + 80) * ARCHMAGE_POWER);
}
