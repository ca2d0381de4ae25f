/* The browser original's flaws that concern the Archmage, by their numbers in its list. */
#include "plugins/heroes.h"

#define ICE "archmage/ice"
#define FIRE "archmage/fire"
#define LIGHTNING "archmage/lightning"

static float dealt_by_fire_balls(int ignited) {
    start_as(FIRE);
    for (int i = 0; i < ignited; i++) {
        give_buff(foe_at(600, 0), "archmage/ablaze");
    }
    CinderUnit foe = foe_at(60, 0);
    arena_run(180);
    return health_lost(foe);
}

static void flaw_2_fiery_soul_really_throws_more_fire(void **state) {
    (void)state;
    float plain = dealt_by_fire_balls(0);
    assert_near(dealt_by_fire_balls(6) / plain, 1.6, 0.15);
}

static void flaw_4_the_upgrades_of_chakra_and_mana_drain_give_more(void **state) {
    (void)state;
    float breathed[2];
    float drained[2];
    FOR_SKILL_AND_UPGRADE {
        start_to_try(ICE, CINDER_SLOT_E, upgraded);
        set_resource(0);
        assert_string_equal(try_casting(CINDER_SLOT_E), "");
        arena_run(15);
        breathed[upgraded] = resource_held();
        start_to_try(ICE, CINDER_SLOT_PASSIVE, upgraded);
        set_resource(0);
        slay(foe_at(100, 0));
        drained[upgraded] = resource_held();
    }
    assert_true(breathed[1] > breathed[0] && drained[1] > drained[0]);
}

static void flaw_5_inferno_is_swifter_than_burning(void **state) {
    (void)state;
    float speeds[2];
    FOR_SKILL_AND_UPGRADE {
        start_to_try(FIRE, CINDER_SLOT_W, upgraded);
        assert_string_equal(try_casting(CINDER_SLOT_W), "");
        arena_run(1);
        speeds[upgraded] = stat_of(arena.hero, CINDER_SPEED);
    }
    assert_true(speeds[1] > speeds[0]);
}

static void flaw_5_tempest_outlasts_thunder_cloud(void **state) {
    (void)state;
    FOR_SKILL_AND_UPGRADE {
        start_to_try(LIGHTNING, CINDER_SLOT_Q, upgraded);
        cast(CINDER_SLOT_Q, place(50, 0));
        arena_run(320);
        CinderUnit latecomer = foe_at(300, 0);
        arena_run(40);
        assert_int_equal(health_lost(latecomer) > 0, upgraded);
    }
}

static void flaw_5_fire_tide_slows_on_every_tick_of_its_burn(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_Q, true);
    CinderUnit foe = foe_at(60, 0);
    cast(CINDER_SLOT_Q, place(60, 0));
    arena_run(15);
    for (int tick = 0; tick < 170; tick++) {
        arena_run(1);
        assert_about(stat_of(foe, CINDER_SPEED), 0.75);
    }
}

static void flaw_6_she_holds_one_passive_at_a_time(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_PASSIVE, false);
    CinderUnit foe = foe_at(100, 0);
    give_buff(foe, "archmage/ablaze");
    arena_run(10);
    assert_true(stat_of(arena.hero, CINDER_ATTACK_HASTE) > 1);
    take_from(ICE, CINDER_SLOT_PASSIVE);
    assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1);

    take_from(LIGHTNING, CINDER_SLOT_PASSIVE);
    set_resource(0);
    slay(foe_at(300, 0));
    assert_about(resource_held(), 0);

    arena_run(20);
    assert_about(stat_of(foe, CINDER_SPEED), 0.8);
    take_from(ICE, CINDER_SLOT_PASSIVE);
    arena_run(20);
    assert_about(stat_of(foe, CINDER_SPEED), 1);
}

static void flaw_9_nothing_hurts_her_while_she_chants_a_blizzard(void **state) {
    (void)state;
    start_to_try(ICE, CINDER_SLOT_R, false);
    assert_string_equal(try_casting(CINDER_SLOT_R), "");
    arena_run(55);
    wound_to(arena.hero, 100);
    assert_about(health_lost(arena.hero), 0);
    arena_run(10);
    assert_false(has_flag(arena.hero, CINDER_INVULNERABLE));
}

static void flaw_10_blizzard_reaches_every_corner_and_takes_no_share_of_health(void **state) {
    (void)state;
    CinderGame *game = start_to_try(ICE, CINDER_SLOT_R, true);
    CinderVec corner = cinder_sub(game->terrain->extent(game), ARENA_HERO_START);
    CinderUnit far = foe_at(corner.x - 12, corner.y - 12);
    assert_string_equal(try_casting(CINDER_SLOT_R), "");
    arena_run(35);
    assert_true(has_flag(far, CINDER_STUNNED));
    assert_true(health_lost(far) > 0 && health_lost(far) < DUMMY_HEALTH / 50.0f);
}

static void flaw_11_a_weak_slow_undoes_neither_a_strong_one_nor_a_freeze(void **state) {
    (void)state;
    start_to_try(LIGHTNING, CINDER_SLOT_PASSIVE, false);
    CinderUnit foe = foe_at(100, 0);
    give_buff(foe, "archmage/chilled");
    give_buff(foe, "archmage/frozen");
    arena_run(40);
    assert_true(has_buff(foe, "archmage/dragged"));
    assert_about(stat_of(foe, CINDER_SPEED), 0.4);
    assert_true(has_flag(foe, CINDER_STUNNED));
}

static void flaw_11_the_dazed_cast_nothing(void **state) {
    (void)state;
    CinderGame *game = start_as(FIRE);
    CinderUnit foe = spawn_at("undead/skeleton", 300, 0);
    give_buff(foe, "archmage/dazed");
    CinderAim aim = {.target = arena.hero};
    assert_string_equal(game->orders->cast(game, foe, CINDER_SLOT_ATTACK, &aim),
                        "Not while stunned");
}

static void flaw_15_an_upgrade_that_is_refused_says_why(void **state) {
    (void)state;
    start_as(FIRE);
    assert_non_null(
        strstr(arena_command((Command){.kind = COMMAND_UPGRADE, .slot = CINDER_SLOT_Q}), "gold"));
}

static void flaw_16_every_category_starts_with_six_skills_that_upgrade(void **state) {
    (void)state;
    static const char *const categories[] = {ICE, FIRE, LIGHTNING};
    for (size_t i = 0; i < COUNT_OF(categories); i++) {
        CinderGame *game = start_as(categories[i]);
        for (CinderSlot slot = 0; slot <= CINDER_SLOT_PASSIVE; slot++) {
            const CinderSkillDef *skill = game->skills->equipped(game, arena.hero, slot);
            assert_true(skill && skill->upgrade);
        }
    }
}

static void flaw_17_a_little_armour_takes_only_a_little_from_burning(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_W, false);
    CinderUnit bare = foe_at(50, 0);
    CinderUnit armoured = foe_at(-50, 0);
    give_buff(armoured, "archmage/frost-armour");
    assert_string_equal(try_casting(CINDER_SLOT_W), "");
    arena_run(250);
    assert_near(health_lost(armoured) / health_lost(bare), 20.0 / (20 + 15), 0.01);
}

static void flaw_18_static_explosion_is_slow_to_recharge(void **state) {
    (void)state;
    start_to_try(LIGHTNING, CINDER_SLOT_R, false);
    give_buff(foe_at(300, 0), "archmage/static");
    assert_string_equal(try_casting(CINDER_SLOT_R), "");
    arena_run(1);
    assert_true(cooldown_of(CINDER_SLOT_R) > 10 * CINDER_TICKS_PER_SECOND);
}

static void flaw_18_meteorite_deals_more_than_it_costs(void **state) {
    (void)state;
    start_to_try(FIRE, CINDER_SLOT_R, false);
    CinderUnit foe = foe_at(200, 0);
    float before = resource_held();
    cast(CINDER_SLOT_R, place(200, 0));
    arena_run(60);
    assert_true(health_lost(foe) > before - resource_held());
}

int test_archmage_flaws(void) {
    const struct CMUnitTest tests[] = {
        arena_test(flaw_2_fiery_soul_really_throws_more_fire),
        arena_test(flaw_4_the_upgrades_of_chakra_and_mana_drain_give_more),
        arena_test(flaw_5_inferno_is_swifter_than_burning),
        arena_test(flaw_5_tempest_outlasts_thunder_cloud),
        arena_test(flaw_5_fire_tide_slows_on_every_tick_of_its_burn),
        arena_test(flaw_6_she_holds_one_passive_at_a_time),
        arena_test(flaw_9_nothing_hurts_her_while_she_chants_a_blizzard),
        arena_test(flaw_10_blizzard_reaches_every_corner_and_takes_no_share_of_health),
        arena_test(flaw_11_a_weak_slow_undoes_neither_a_strong_one_nor_a_freeze),
        arena_test(flaw_11_the_dazed_cast_nothing),
        arena_test(flaw_15_an_upgrade_that_is_refused_says_why),
        arena_test(flaw_16_every_category_starts_with_six_skills_that_upgrade),
        arena_test(flaw_17_a_little_armour_takes_only_a_little_from_burning),
        arena_test(flaw_18_static_explosion_is_slow_to_recharge),
        arena_test(flaw_18_meteorite_deals_more_than_it_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
