#include "plugins/heroes.h"

#define MANA 340

/* With the skill in this slot upgraded if there is a price, and no attacks of her own. */
static void start_with(CinderSlot slot, int32_t price) {
    yard_start("archmage");
    hold_fire();
    if (price > 0) {
        buy_upgrade(slot, price);
    }
}

static void her_stats_come_from_strength_and_intelligence(void **state) {
    (void)state;
    yard_start("archmage");
    assert_about(stat_of(arena.hero, CINDER_HEALTH), 280);
    assert_about(resource_held(), MANA);
    assert_about(stat_of(arena.hero, CINDER_MANA_REGEN), 4);
    assert_near(stat_of(arena.hero, CINDER_POWER), ARCHMAGE_POWER, 0.001);
}

static void ice_pick_flies_to_its_foe_and_its_upgrade_slows(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        yard_start("archmage");
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_ATTACK, 250);
        }
        CinderUnit foe = foe_at(170, 0);
        CinderUnit between = foe_at(80, 0);
        attack(foe);
        arena_run(20);
        assert_about(health_lost(foe), 0);
        arena_run(25);
        assert_about(health_lost(foe), upgraded ? 98 : 33);
        assert_about(stat_of(foe, CINDER_SPEED), upgraded ? 0.7 : 1);
        assert_about(health_lost(between), 0);
    }
}

static void storm_blast_pulses_twelve_times_and_its_upgrade_is_wider(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_Q, upgraded ? 300 : 0);
        CinderUnit inside = foe_at(200, 75);
        CinderUnit fringe = foe_at(200, -105);
        cast(CINDER_SLOT_Q, place(200, 0));
        arena_run(1);
        assert_near(resource_held(), MANA - (upgraded ? 170 : 110), 1);
        arena_run(150);
        double damage = 12 * ARCHMAGE_POWER * (upgraded ? 10 : 6);
        assert_about(health_lost(inside), damage);
        assert_about(health_lost(fringe), upgraded ? damage : 0);
        assert_about(stat_of(inside, CINDER_SPEED), 0.4);
        arena_run(120);
        assert_about(stat_of(inside, CINDER_SPEED), 1);
    }
}

static void frost_shield_armours_her_and_kills_lengthen_its_upgrade(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_W, upgraded ? 250 : 0);
        CinderUnit foe = foe_at(150, 0);
        wound_to(foe_at(-100, 0), 1);
        wound_to(foe_at(0, 100), 1);
        cast(CINDER_SLOT_W, place(0, 0));
        arena_run(300);
        assert_about(stat_of(arena.hero, CINDER_ARMOUR), 17);
        assert_about(stat_of(foe, CINDER_SPEED), 0.4);
        arena_run(120);
        assert_about(stat_of(arena.hero, CINDER_ARMOUR), upgraded ? 17 : 2);
        arena_run(120);
        assert_about(stat_of(arena.hero, CINDER_ARMOUR), 2);
        assert_about(health_lost(foe), 20 * ARCHMAGE_POWER * (upgraded ? 7 : 5));
    }
}

static void chakra_restores_mana_and_its_upgrade_more(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_E, upgraded ? 200 : 0);
        set_resource(0);
        wound_to(arena.hero, 180);
        cast(CINDER_SLOT_E, place(0, 0));
        arena_run(15);
        assert_near(resource_held(), MANA * (upgraded ? 0.5 : 0.3), 2);
        assert_near(health_lost(arena.hero), upgraded ? 100 - 0.3 * 280 : 100, 2);
    }
}

static void blizzard_freezes_the_whole_map_and_a_boss_briefly(void **state) {
    (void)state;
    start_with(CINDER_SLOT_R, 0);
    CinderUnit far = foe_at(780, 380);
    CinderUnit boss = spawn_at("lich/lich", 700, -400);
    CinderUnit ally = ally_at(50, 0);
    cast(CINDER_SLOT_R, place(0, 0));
    arena_run(55);
    assert_false(has_flag(far, CINDER_STUNNED));
    arena_run(10);
    assert_true(has_flag(far, CINDER_STUNNED) && has_flag(boss, CINDER_STUNNED));
    assert_false(has_flag(ally, CINDER_STUNNED));
    arena_run(120);
    assert_false(has_flag(boss, CINDER_STUNNED));
    arena_run(170);
    assert_true(has_flag(far, CINDER_STUNNED));
    arena_run(10);
    assert_false(has_flag(far, CINDER_STUNNED));
    assert_about(health_lost(far), 0);
}

static void endless_winter_is_quicker_and_hurts(void **state) {
    (void)state;
    start_with(CINDER_SLOT_R, 450);
    CinderUnit far = foe_at(780, 380);
    wound_to(foe_at(300, 0), 1);
    cast(CINDER_SLOT_R, place(0, 0));
    arena_run(35);
    assert_true(has_flag(far, CINDER_STUNNED));
    assert_about(health_lost(far), 60 * ARCHMAGE_POWER);
    assert_int_equal(count_of("test/dummy"), 1);
}

static void mana_drain_feeds_on_foes_alone(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_with(CINDER_SLOT_PASSIVE, upgraded ? 200 : 0);
        set_resource(0);
        slay(ally_at(100, 0));
        assert_about(resource_held(), 0);
        slay(foe_at(600, 0));
        assert_about(resource_held(), MANA * (upgraded ? 0.02 : 0.01));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(her_stats_come_from_strength_and_intelligence),
        arena_test(ice_pick_flies_to_its_foe_and_its_upgrade_slows),
        arena_test(storm_blast_pulses_twelve_times_and_its_upgrade_is_wider),
        arena_test(frost_shield_armours_her_and_kills_lengthen_its_upgrade),
        arena_test(chakra_restores_mana_and_its_upgrade_more),
        arena_test(blizzard_freezes_the_whole_map_and_a_boss_briefly),
        arena_test(endless_winter_is_quicker_and_hurts),
        arena_test(mana_drain_feeds_on_foes_alone),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + test_fire() + test_lightning() + test_archmage_flaws() + test_bots_casting();
}
