/* The browser original's flaws that concern the Archmage, by their numbers in its list. */
#include "yard.h"

#include <string.h>

#define ICE "ice"
#define FIRE "fire"
#define LIGHTNING "lightning"

static float dealt_by_fire_balls(int ignited) {
    start_as(FIRE);
    for (int i = 0; i < ignited; i++) {
        test_give_buff(test_foe(600, 0), "ablaze");
    }
    CinderUnit foe = test_foe(60, 0);
    test_advance(180);
    return test_health_lost(foe);
}

TEST(flaw_2_fiery_soul_really_throws_more_fire) {
    float plain = dealt_by_fire_balls(0);
    ASSERT_NEAR(dealt_by_fire_balls(6) / plain, 1.6, 0.15);
}

TEST(flaw_4_the_upgrades_of_chakra_and_mana_drain_give_more) {
    float breathed[2];
    float drained[2];
    FOR_SKILL_AND_UPGRADE {
        start_to_try(ICE, CINDER_SLOT_E, upgraded);
        test_set_resource(0);
        test_cast(CINDER_SLOT_E);
        test_advance(15);
        breathed[upgraded] = test_resource();
        start_to_try(ICE, CINDER_SLOT_PASSIVE, upgraded);
        test_set_resource(0);
        test_slay(test_foe(100, 0));
        drained[upgraded] = test_resource();
    }
    ASSERT(breathed[1] > breathed[0] && drained[1] > drained[0]);
}

TEST(flaw_5_inferno_is_swifter_than_burning) {
    float speeds[2];
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_W, upgraded);
        test_cast(CINDER_SLOT_W);
        test_advance(1);
        speeds[upgraded] = test_stat(test_hero(), CINDER_SPEED);
    }
    ASSERT_ABOVE(speeds[1], speeds[0]);
}

TEST(flaw_5_tempest_outlasts_thunder_cloud) {
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_Q, upgraded);
        test_cast_at(CINDER_SLOT_Q, test_place(50, 0));
        test_advance(320);
        CinderUnit latecomer = test_foe(300, 0);
        test_advance(40);
        ASSERT_EQUAL(test_health_lost(latecomer) > 0, upgraded);
    }
}

TEST(flaw_5_fire_tide_slows_on_every_tick_of_its_burn) {
    start_to_try(FIRE, CINDER_SLOT_Q, true);
    CinderUnit foe = test_foe(60, 0);
    test_cast_at(CINDER_SLOT_Q, test_place(60, 0));
    test_advance(15);
    for (int tick = 0; tick < 170; tick++) {
        test_advance(1);
        ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), 0.75);
    }
}

TEST(flaw_6_she_holds_one_passive_at_a_time) {
    start_to_try(FIRE, CINDER_SLOT_PASSIVE, false);
    CinderUnit foe = test_foe(100, 0);
    test_give_buff(foe, "ablaze");
    test_advance(10);
    ASSERT_ABOVE(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1);
    take_from(ICE, CINDER_SLOT_PASSIVE);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1);

    take_from(LIGHTNING, CINDER_SLOT_PASSIVE);
    test_set_resource(0);
    test_slay(test_foe(300, 0));
    ASSERT_ABOUT(test_resource(), 0);

    test_advance(20);
    ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), 0.8);
    take_from(ICE, CINDER_SLOT_PASSIVE);
    test_advance(20);
    ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), 1);
}

TEST(flaw_9_nothing_hurts_her_while_she_chants_a_blizzard) {
    start_to_try(ICE, CINDER_SLOT_R, false);
    test_cast(CINDER_SLOT_R);
    test_advance(55);
    test_wound_to(test_hero(), 100);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
    test_advance(10);
    ASSERT(!test_has_flag(test_hero(), CINDER_INVULNERABLE));
}

TEST(flaw_10_blizzard_reaches_every_corner_and_takes_no_share_of_health) {
    CinderGame *game = start_to_try(ICE, CINDER_SLOT_R, true);
    CinderVec corner = cinder_sub(game->terrain->extent(game), TEST_HERO_START);
    CinderUnit far = test_foe(corner.x - 12, corner.y - 12);
    test_cast(CINDER_SLOT_R);
    test_advance(35);
    ASSERT(test_has_flag(far, CINDER_STUNNED));
    ASSERT(test_health_lost(far) > 0 && test_health_lost(far) < TEST_DUMMY_HEALTH / 50.0f);
}

TEST(flaw_11_a_weak_slow_undoes_neither_a_strong_one_nor_a_freeze) {
    start_to_try(LIGHTNING, CINDER_SLOT_PASSIVE, false);
    CinderUnit foe = test_foe(100, 0);
    test_give_buff(foe, "chilled");
    test_give_buff(foe, "frozen");
    test_advance(40);
    ASSERT(test_has_buff(foe, "dragged"));
    ASSERT_ABOUT(test_stat(foe, CINDER_SPEED), 0.4);
    ASSERT(test_has_flag(foe, CINDER_STUNNED));
}

TEST(flaw_11_the_dazed_cast_nothing) {
    CinderGame *game = start_as(FIRE);
    CinderUnit foe = test_spawn("undead/skeleton", 300, 0);
    test_give_buff(foe, "dazed");
    CinderAim aim = {.target = test_hero()};
    ASSERT_TEXT(game->orders->cast(game, foe, CINDER_SLOT_ATTACK, &aim), "Not while stunned");
}

TEST(flaw_15_an_upgrade_that_is_refused_says_why) {
    start_as(FIRE);
    ASSERT(strstr(TEST_REFUSAL(test_upgrade(CINDER_SLOT_Q)), "gold") != NULL);
}

TEST(flaw_16_every_category_starts_with_six_skills_that_upgrade) {
    static const char *const categories[] = {ICE, FIRE, LIGHTNING};
    for (size_t i = 0; i < COUNT_OF(categories); i++) {
        CinderGame *game = start_as(categories[i]);
        for (CinderSlot slot = 0; slot <= CINDER_SLOT_PASSIVE; slot++) {
            const CinderSkillDef *skill = game->skills->equipped(game, test_hero(), slot);
            ASSERT(skill && skill->upgrade);
        }
    }
}

TEST(flaw_17_a_little_armour_takes_only_a_little_from_burning) {
    start_to_try(FIRE, CINDER_SLOT_W, false);
    CinderUnit bare = test_foe(50, 0);
    CinderUnit armoured = test_foe(-50, 0);
    test_give_buff(armoured, "frost-armour");
    test_cast(CINDER_SLOT_W);
    test_advance(250);
    ASSERT_NEAR(test_health_lost(armoured) / test_health_lost(bare), 20.0 / (20 + 15), 0.01);
}

TEST(flaw_18_static_explosion_is_slow_to_recharge) {
    start_to_try(LIGHTNING, CINDER_SLOT_R, false);
    test_give_buff(test_foe(300, 0), "static");
    test_cast(CINDER_SLOT_R);
    test_advance(1);
    ASSERT_ABOVE(test_cooldown(CINDER_SLOT_R), 10 * CINDER_TICKS_PER_SECOND);
}

TEST(flaw_18_meteorite_deals_more_than_it_costs) {
    start_to_try(FIRE, CINDER_SLOT_R, false);
    CinderUnit foe = test_foe(200, 0);
    float before = test_resource();
    test_cast_at(CINDER_SLOT_R, test_place(200, 0));
    test_advance(60);
    ASSERT_ABOVE(test_health_lost(foe), before - test_resource());
}
