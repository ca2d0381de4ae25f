#include "yard.h"

#define FIRE "fire"

TEST(fire_ball_hits_the_first_in_its_way_and_its_upgrade_ignites) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_ATTACK, upgraded);
        CinderUnit wanted = test_foe(170, 0);
        CinderUnit in_the_way = test_foe(90, 15);
        test_attack(wanted);
        test_advance(25);
        test_hold_fire();
        double blow = (upgraded ? 32 : 22) + 0.7 * ARCHMAGE_ATTACK;
        ASSERT_ABOUT(test_health_lost(in_the_way), blow);
        test_advance(150);
        ASSERT_ABOUT(test_health_lost(in_the_way), blow * (upgraded ? 1.42 : 1));
        ASSERT_ABOUT(test_health_lost(wanted), 0);
    }
}

TEST(flame_wave_burns_for_as_much_again_and_its_upgrade_is_wider) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_Q, upgraded);
        CinderUnit first = test_foe(60, 0);
        CinderUnit last = test_foe(270, 40);
        CinderUnit aside = test_foe(150, -55);
        test_cast_at(CINDER_SLOT_Q, test_place(100, 0));
        test_advance(25);
        double blow = (upgraded ? 60 : 48) * ARCHMAGE_POWER;
        ASSERT_ABOUT(test_health_lost(first), blow);
        ASSERT_ABOUT(test_stat(first, CINDER_SPEED), upgraded ? 0.75 : 1);
        test_advance(240);
        ASSERT_ABOUT(test_health_lost(first), 2 * blow);
        ASSERT_ABOUT(test_health_lost(last), 2 * blow);
        ASSERT_ABOUT(test_health_lost(aside), upgraded ? 2 * blow : 0);
    }
}

TEST(burning_pulses_sixteen_times_and_inferno_is_wider_and_swifter) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_W, upgraded);
        CinderUnit near = test_foe(115, 0);
        CinderUnit further = test_foe(-155, 0);
        test_cast(CINDER_SLOT_W);
        test_advance(10);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 1.9 * (upgraded ? 1.8 : 1.4));
        test_advance(260);
        double all = 16 * (upgraded ? 16 : 9) * ARCHMAGE_POWER;
        ASSERT_ABOUT(test_health_lost(near), all);
        ASSERT_ABOUT(test_health_lost(further), upgraded ? all : 0);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 1.9);
    }
}

TEST(the_viper_spits_with_her_power_and_the_cobra_splashes_and_ignites) {
    FOR_SKILL_AND_UPGRADE {
        CinderGame *game = start_to_try(FIRE, CINDER_SLOT_E, upgraded);
        const char *serpent = upgraded ? "cobra" : "viper";
        CinderUnit foe = test_foe(360, 0);
        CinderUnit behind = test_foe(385, 0);
        test_cast_at(CINDER_SLOT_E, test_place(200, 0));
        test_advance(55);
        ASSERT_ABOUT(test_health_lost(foe), 23 * ARCHMAGE_POWER);
        ASSERT_ABOUT(test_health_lost(behind), upgraded ? 23 * ARCHMAGE_POWER : 0);
        ASSERT_EQUAL(game->units->has_tag(game, foe, "ignited"), upgraded);
        test_advance(550);
        ASSERT_EQUAL(test_count(serpent), 1);
        test_advance(15);
        ASSERT_EQUAL(test_count(serpent), 0);
    }
}

TEST(meteorite_lands_after_a_moment_and_dazes) {
    start_to_try(FIRE, CINDER_SLOT_R, false);
    CinderUnit under = test_foe(200, 95);
    CinderUnit clear = test_foe(200, -105);
    test_cast_at(CINDER_SLOT_R, test_place(200, 0));
    test_advance(50);
    ASSERT_ABOUT(test_health_lost(under), 0);
    test_advance(75);
    ASSERT_ABOUT(test_health_lost(under), 190 * ARCHMAGE_POWER);
    ASSERT_ABOUT(test_health_lost(clear), 0);
    ASSERT(test_has_flag(under, CINDER_STUNNED));
    test_advance(10);
    ASSERT(!test_has_flag(under, CINDER_STUNNED));
}

TEST(rolling_star_rolls_the_way_that_it_is_aimed) {
    start_to_try(FIRE, CINDER_SLOT_R, true);
    CinderUnit behind = test_foe(200, -80);
    CinderUnit in_its_track = test_foe(200, 170);
    CinderUnit beyond = test_foe(200, 330);
    CinderAim line = {.point = test_place(200, 0), .end = test_place(200, 20)};
    test_cast_along(CINDER_SLOT_R, line.point, line.end);
    test_advance(260);
    ASSERT_ABOUT(test_health_lost(behind), 190 * ARCHMAGE_POWER);
    /* It is on a body for 120 pixels, and pulses every 9.6. */
    ASSERT_ABOUT(test_health_lost(in_its_track), 12 * 28.5 * ARCHMAGE_POWER);
    ASSERT_ABOUT(test_health_lost(beyond), 0);
}

TEST(ignite_halves_a_resistance_to_fire_and_no_weakness) {
    start_to_try(FIRE, CINDER_SLOT_Q, false);
    CinderUnit resistant = test_spawn("undead/ember-wight", 60, 0);
    CinderUnit weak = test_spawn("undead/rime-wight", 70, 0);
    float resistance = test_stat(resistant, CINDER_RESIST_FIRE);
    float weakness = test_stat(weak, CINDER_RESIST_FIRE);
    test_cast_at(CINDER_SLOT_Q, test_place(100, 0));
    test_advance(20);
    ASSERT(resistance > 0 && weakness < 0 && test_health_lost(weak) > 0);
    ASSERT_ABOUT(test_stat(resistant, CINDER_RESIST_FIRE), resistance / 2);
    ASSERT_ABOUT(test_stat(weak, CINDER_RESIST_FIRE), weakness);
}

static void ignite_a_foe(void) {
    CinderUnit foe = test_foe(600, 0);
    test_give_buff(foe, "singed");
    test_give_buff(foe, "ablaze");
}

TEST(fiery_soul_counts_each_ignited_foe_once_and_at_most_six) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_PASSIVE, upgraded);
        double each = upgraded ? 0.16 : 0.1;
        ignite_a_foe();
        ignite_a_foe();
        test_advance(10);
        ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1 + 2 * each, 0.001);
        for (int i = 0; i < 7; i++) {
            ignite_a_foe();
        }
        test_advance(10);
        ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1 + 6 * each, 0.001);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_MANA_REGEN), 4 + 6 * (upgraded ? 2 : 1));
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 1.9 * (upgraded ? 1.3 : 1));
        test_advance(190);
        ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1, 0.001);
    }
}

TEST(fiery_soul_counts_a_boss_as_two) {
    start_to_try(FIRE, CINDER_SLOT_PASSIVE, false);
    test_give_buff(test_spawn("lich/lich", 600, 0), "ablaze");
    test_advance(10);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1 + 2 * 0.1, 0.001);
}

TEST(fiery_soul_hastens_an_attack_of_ice) {
    start_as("ice");
    take_from(FIRE, CINDER_SLOT_Q);
    take_from(FIRE, CINDER_SLOT_PASSIVE);
    test_foe(250, 0);
    test_cast_at(CINDER_SLOT_Q, test_place(100, 0));
    test_advance(70);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1.1, 0.001);
}
