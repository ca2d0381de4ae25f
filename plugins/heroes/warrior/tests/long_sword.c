#include "yard.h"

/* Without Spirit Blade, so that rage does not change the figures. */
static CinderGame *start_plain(void) {
    CinderGame *game = TEST_START();
    game->skills->equip(game, test_hero(), CINDER_SLOT_PASSIVE, NULL);
    return game;
}

TEST(rage_starts_empty_and_drains) {
    start_plain();
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_HEALTH), 340);
    ASSERT_ABOUT(test_resource(), 0);
    ASSERT_REFUSED(test_cast(CINDER_SLOT_Q), "Not enough Rage");
    test_set_resource(1000);
    test_advance(300);
    ASSERT_NEAR(test_resource(), 90, 0.5);
}

TEST(stick_strikes_by_itself_and_builds_rage) {
    start_plain();
    CinderUnit near = test_foe(45, 0);
    CinderUnit far = test_foe(-55, 0);
    test_advance(20);
    ASSERT_ABOUT(test_health_lost(near), 40 + WARRIOR_ATTACK);
    ASSERT_NEAR(test_resource(), 15, 0.5);
    test_advance(10 * 32);
    ASSERT_ABOUT(test_health_lost(near), 11 * (40 + WARRIOR_ATTACK));
    ASSERT_ABOUT(test_health_lost(far), 0);
}

TEST(relentless_stick_gathers_momentum_and_loses_it) {
    start_plain();
    ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_ATTACK), 250);
    CinderUnit foe = test_foe(45, 0);
    test_advance(300);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK + 12);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1.4);
    test_slay(foe);
    test_advance(151);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK);
}

TEST(sword_energy_pierces_and_its_upgrade_slows) {
    FOR_SKILL_AND_UPGRADE {
        start_plain();
        if (upgraded) {
            ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_Q), 300);
        }
        CinderUnit first = test_foe(100, 0);
        CinderUnit last = test_foe(230, 20);
        CinderUnit aside = test_foe(150, 38);
        CinderUnit beyond = test_foe(300, 0);
        test_set_resource(30);
        test_cast_at(CINDER_SLOT_Q, test_place(60, 0));
        test_advance(60);
        float damage = (upgraded ? 85.0f : 45.0f) + WARRIOR_ATTACK;
        ASSERT_ABOUT(test_health_lost(first), damage);
        ASSERT_ABOUT(test_health_lost(last), damage);
        ASSERT_ABOUT(test_health_lost(aside), upgraded ? damage : 0);
        ASSERT_ABOUT(test_health_lost(beyond), 0);
        ASSERT_ABOUT(test_stat(first, CINDER_SPEED), upgraded ? 0.7 : 1);
    }
}

TEST(a_sheathed_sword_is_swift_and_cuts_nothing) {
    start_plain();
    test_cast_at(CINDER_SLOT_W, test_place(0, 0));
    test_advance(1);
    CinderUnit foe = test_foe(40, 0);
    test_advance(60);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 3.6);
    ASSERT_ABOUT(test_health_lost(foe), 0);

    test_cast_at(CINDER_SLOT_W, test_place(0, 0));
    test_advance(30);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 2.4);
    ASSERT_ABOVE(test_health_lost(foe), 0);
}

TEST(still_water_heals_and_builds_rage) {
    start_plain();
    ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_W), 100);
    test_cast_at(CINDER_SLOT_W, test_place(0, 0));
    test_advance(1);
    test_wound_to(test_hero(), 140);
    test_set_resource(20);
    test_advance(300);
    ASSERT_ABOUT(test_resource(), 20 + 5 * 10);
    ASSERT_NEAR(test_health_lost(test_hero()), 200 - 5 * 18, 5);
}

/* Blinks to a foe, and returns it. */
static CinderUnit feint(void) {
    test_hold_fire();
    CinderUnit foe = test_foe(250, 0);
    test_set_resource(31);
    test_cast_at(CINDER_SLOT_E, test_place(170, 0));
    test_advance(2);
    ASSERT_ABOUT(test_distance(test_hero(), test_place(170, 0)), 0);
    ASSERT_EQUAL(test_count("decoy"), 1);
    return foe;
}

TEST(an_ignored_decoy_fades_with_no_counter) {
    start_plain();
    CinderUnit foe = feint();
    test_advance(150);
    ASSERT_EQUAL(test_count("decoy"), 0);
    ASSERT_ABOUT(test_health_lost(foe), 0);
}

TEST(a_struck_decoy_makes_him_counter_once) {
    CinderGame *game = start_plain();
    CinderUnit foe = feint();
    CinderQuery there = {.at = test_place(0, 0), .radius = 1};
    test_wound_to(game->query->best(game, &there, CINDER_NEAREST), 0);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(foe), 60 + WARRIOR_ATTACK);
    ASSERT_NEAR(test_resource(), 0, 1);
    ASSERT_ABOVE(game->skills->cooldown(game, test_hero(), CINDER_SLOT_E), 300);
}

TEST(true_sight_refunds_when_a_foe_comes_close) {
    CinderGame *game = start_plain();
    ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_E), 300);
    CinderUnit foe = feint();
    CinderUnit lured = test_foe(-30, 0);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(foe), 60 + WARRIOR_ATTACK);
    ASSERT_ABOUT(test_health_lost(lured), 0);
    ASSERT_NEAR(test_resource(), 30, 1);
    ASSERT_BETWEEN(game->skills->cooldown(game, test_hero(), CINDER_SLOT_E), 120, 150);
}

TEST(helm_breaker_flies_unharmed_and_strikes_where_it_lands) {
    FOR_SKILL_AND_UPGRADE {
        start_plain();
        test_hold_fire();
        if (upgraded) {
            ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_R), 300);
        }
        CinderUnit under = test_foe(600, 105);
        CinderUnit elsewhere = test_foe(600, -115);
        test_set_resource(61);
        test_cast_at(CINDER_SLOT_R, test_place(600, 0));
        test_advance(30);
        test_wound_to(test_hero(), 1);
        ASSERT_ABOUT(test_health_lost(test_hero()), 0);
        test_advance(35);
        ASSERT_ABOUT(test_distance(test_hero(), test_place(600, 0)), 0);
        ASSERT(!test_has_flag(test_hero(), CINDER_INVULNERABLE));
        /* Ten armour short, a foe takes a third more. */
        ASSERT_ABOUT(test_health_lost(under),
                     upgraded ? (150 + 2 * WARRIOR_ATTACK) * 4.0 / 3 : 80 + 2 * WARRIOR_ATTACK);
        ASSERT_ABOUT(test_health_lost(elsewhere), 0);
        ASSERT_ABOUT(test_stat(elsewhere, CINDER_ARMOUR), upgraded ? -10 : 0);
    }
}

TEST(spirit_blade_turns_rage_into_attack_and_not_health) {
    TEST_START();
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK);
    test_set_resource(80);
    test_advance(5);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK + 16, 0.2);
    ASSERT_EQUAL(test_grant_upgrade(CINDER_SLOT_PASSIVE), 250);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK + 32, 0.2);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_HEALTH), 340);

    test_slay(test_hero());
    test_advance(620);
    ASSERT_ABOUT(test_resource(), 0);
    test_set_resource(40);
    test_advance(5);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK + 16, 0.2);
}
