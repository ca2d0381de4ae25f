#include "yard.h"

#define MANA 340

/* With the skill in this slot upgraded if there is a price, and no attacks of her own. */
static void start_with(CinderSlot slot, int32_t price) {
    TEST_START(.plugins = {"lich"});
    test_hold_fire();
    if (price > 0) {
        ASSERT_EQUAL(test_grant_upgrade(slot), price);
    }
}

TEST(her_stats_come_from_strength_and_intelligence) {
    TEST_START();
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_HEALTH), 280);
    ASSERT_ABOUT(test_resource(), MANA);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_MANA_REGEN), 4);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_POWER), ARCHMAGE_POWER, 0.001);
}

TEST(ice_pick_flies_to_its_foe_and_its_upgrade_slows) {
    FOR_SKILL_AND_UPGRADE {
        TEST_START();
        if (upgraded) {
            ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_ATTACK), 250);
        }
        CinderUnit foe = test_foe(170, 0);
        CinderUnit between = test_foe(80, 0);
        test_attack(foe);
        test_advance(20);
        ASSERT_ABOUT(test_health_lost(foe), 0);
        test_advance(25);
        ASSERT_ABOUT(test_health_lost(foe), upgraded ? 93 : 33);
        ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), upgraded ? 0.7 : 1);
        ASSERT_ABOUT(test_health_lost(between), 0);
    }
}

TEST(storm_blast_pulses_twelve_times_and_its_upgrade_is_wider) {
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_Q, upgraded ? 300 : 0);
        CinderUnit inside = test_foe(200, 75);
        CinderUnit fringe = test_foe(200, -105);
        test_cast_at(CINDER_SLOT_Q, test_place(200, 0));
        test_advance(1);
        ASSERT_NEAR(test_resource(), MANA - (upgraded ? 170 : 110), 1);
        test_advance(150);
        double damage = 12 * ARCHMAGE_POWER * (upgraded ? 10 : 6);
        ASSERT_ABOUT(test_health_lost(inside), damage);
        ASSERT_ABOUT(test_health_lost(fringe), upgraded ? damage : 0);
        ASSERT_ABOUT(test_stat(inside, CINDER_SPEED), 0.4);
        test_advance(120);
        ASSERT_ABOUT(test_stat(inside, CINDER_SPEED), 1);
    }
}

TEST(frost_shield_armours_her_and_kills_lengthen_its_upgrade) {
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_W, upgraded ? 250 : 0);
        CinderUnit foe = test_foe(150, 0);
        test_wound_to(test_foe(-100, 0), 1);
        test_wound_to(test_foe(0, 100), 1);
        test_cast_at(CINDER_SLOT_W, test_place(0, 0));
        test_advance(300);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ARMOUR), 17);
        ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), 0.4);
        test_advance(120);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ARMOUR), upgraded ? 17 : 2);
        test_advance(120);
        ASSERT_ABOUT(test_stat(test_hero(), CINDER_ARMOUR), 2);
        ASSERT_ABOUT(test_health_lost(foe), 20 * ARCHMAGE_POWER * (upgraded ? 7 : 5));
    }
}

TEST(chakra_restores_mana_and_its_upgrade_more) {
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_E, upgraded ? 200 : 0);
        test_set_resource(0);
        test_wound_to(test_hero(), 180);
        test_cast_at(CINDER_SLOT_E, test_place(0, 0));
        test_advance(15);
        ASSERT_NEAR(test_resource(), MANA * (upgraded ? 0.5 : 0.3), 2);
        ASSERT_NEAR(test_health_lost(test_hero()), upgraded ? 100 - 0.3 * 280 : 100, 2);
    }
}

TEST(blizzard_freezes_the_whole_map_and_a_boss_briefly) {
    start_with(CINDER_SLOT_R, 0);
    CinderUnit far = test_foe(780, 380);
    CinderUnit boss = test_spawn("lich/lich", 700, -400);
    CinderUnit ally = test_ally(50, 0);
    test_cast_at(CINDER_SLOT_R, test_place(0, 0));
    test_advance(55);
    ASSERT(!test_has_flag(far, CINDER_STUNNED));
    test_advance(10);
    ASSERT(test_has_flag(far, CINDER_STUNNED) && test_has_flag(boss, CINDER_STUNNED));
    ASSERT(!test_has_flag(ally, CINDER_STUNNED));
    test_advance(120);
    ASSERT(!test_has_flag(boss, CINDER_STUNNED));
    test_advance(170);
    ASSERT(test_has_flag(far, CINDER_STUNNED));
    test_advance(10);
    ASSERT(!test_has_flag(far, CINDER_STUNNED));
    ASSERT_ABOUT(test_health_lost(far), 0);
}

TEST(endless_winter_is_quicker_and_hurts) {
    start_with(CINDER_SLOT_R, 450);
    CinderUnit far = test_foe(780, 380);
    test_wound_to(test_foe(300, 0), 1);
    test_cast_at(CINDER_SLOT_R, test_place(0, 0));
    test_advance(35);
    ASSERT(test_has_flag(far, CINDER_STUNNED));
    ASSERT_ABOUT(test_health_lost(far), 60 * ARCHMAGE_POWER);
    ASSERT_EQUAL(test_count(TEST_DUMMY), 1);
}

TEST(mana_drain_feeds_on_foes_alone) {
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_PASSIVE, upgraded ? 200 : 0);
        test_set_resource(0);
        test_slay(test_ally(100, 0));
        ASSERT_ABOUT(test_resource(), 0);
        test_slay(test_foe(600, 0));
        ASSERT_ABOUT(test_resource(), MANA * (upgraded ? 0.02 : 0.01));
    }
}
