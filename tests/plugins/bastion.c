#include "plugins/yard.h"

#define SITE 192 /* east of the hero */

enum {
    ARROW = CINDER_SLOT_Q,
    ROCK = CINDER_SLOT_W,
    FLAME = CINDER_SLOT_E,
    FROST = CINDER_SLOT_R
};

/* Builds a tower for `cost`, and then buys its upgrade if there is a price. */
static void start_with(int tower, float cost, int32_t price) {
    yard_start("architect");
    cast((CinderSlot)tower, place(SITE, 0));
    arena_run(30);
    assert_near(resource_held(), 200 - cost, 0.5);
    if (price > 0) {
        buy_upgrade((CinderSlot)tower, price);
        arena_run(20);
    }
}

static const char *try_to_build(CinderVec at) {
    set_resource(200);
    return arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q, .aim.point = at});
}

static void an_arrow_tower_shoots_one_foe_and_its_upgrade_reaches_further(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        start_with(ARROW, 40, upgraded ? 400 : 0);
        CinderUnit far = foe_at(SITE + 190, 0);
        arena_run(400);
        assert_about(health_lost(far), upgraded ? 10 * 15 : 0);
        slay(far);
        CinderUnit near = foe_at(SITE + 150, 0);
        arena_run(400);
        assert_about(health_lost(near), upgraded ? 10 * 15 : 10 * 8);
    }
}

static void a_boulder_hits_each_foe_in_its_way_once(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        start_with(ROCK, 60, upgraded ? 400 : 0);
        CinderUnit first = foe_at(SITE + 60, 0);
        CinderUnit behind = foe_at(SITE + 160, 25);
        CinderUnit aside = foe_at(SITE, 100);
        arena_run(110);
        assert_about(health_lost(first), upgraded ? 30 : 20);
        assert_about(health_lost(behind), upgraded ? 30 : 20);
        assert_about(health_lost(aside), 0);
    }
}

static void a_flame_melts_the_strongest_foes_armour_so_far_and_for_a_while(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        start_with(FLAME, 100, upgraded ? 400 : 0);
        CinderUnit weak = foe_at(SITE + 50, 0);
        CinderUnit strong = foe_at(SITE + 160, 0);
        wound_to(weak, 100);
        arena_run(300);
        assert_about(stat_of(strong, CINDER_ARMOUR), -12);
        assert_about(stat_of(weak, CINDER_ARMOUR), 0);

        float before = health_lost(strong);
        arena_run(60);
        assert_about(health_lost(strong) - before, 6 * (upgraded ? 4 : 2) * (2 - 20.0 / 32));
        arena.game->motion->teleport(arena.game, strong, place(700, 0));
        arena_run(220);
        assert_about(stat_of(strong, CINDER_ARMOUR), 0);
    }
}

static void a_frost_tower_slows_all_round_itself(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        start_with(FROST, 80, upgraded ? 400 : 0);
        CinderUnit north = foe_at(SITE, -140);
        CinderUnit south = foe_at(SITE, 150);
        CinderUnit outside = foe_at(SITE, -170);
        arena_run(170);
        assert_about(health_lost(north), upgraded ? 3 * 5 : 3 * 3);
        assert_about(stat_of(south, CINDER_SPEED), upgraded ? 0.6 : 0.7);
        assert_about(health_lost(outside), 0);
    }
}

static void an_upgrade_refits_its_own_kind_and_later_towers(void **state) {
    (void)state;
    start_with(ROCK, 60, 0);
    cast(CINDER_SLOT_Q, place(0, 100));
    arena_run(40);
    buy_upgrade(CINDER_SLOT_Q, 400);
    cast(CINDER_SLOT_Q, place(0, -100));
    arena_run(40);
    assert_int_equal(count_of("bastion/longbow-tower"), 2);
    assert_int_equal(count_of("bastion/arrow-tower"), 0);
    assert_int_equal(count_of("bastion/rock-tower"), 1);
}

static void a_tower_needs_free_ground_and_room_under_the_limit(void **state) {
    (void)state;
    start_with(FROST, 80, 0);
    assert_string_equal(try_to_build(place(SITE + 20, 0)), "Something already stands there");
    for (int i = 0; i < 8; i++) {
        assert_string_equal(try_to_build(place((float)i * 96 - 300, 96)), "");
        arena_run(150);
    }
    assert_int_equal(count_of("bastion/arrow-tower"), 8);
    assert_contains(try_to_build(place(0, -100)), "Nine towers stand already");
    arena.watch.on = true;
    arena_run(30);
    assert_about(resource_held(), 200);
    assert_contains(arena.snapshot->hero.slots[CINDER_SLOT_Q].refusal, "Nine towers stand already");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(an_arrow_tower_shoots_one_foe_and_its_upgrade_reaches_further),
        arena_test(a_boulder_hits_each_foe_in_its_way_once),
        arena_test(a_flame_melts_the_strongest_foes_armour_so_far_and_for_a_while),
        arena_test(a_frost_tower_slows_all_round_itself),
        arena_test(an_upgrade_refits_its_own_kind_and_later_towers),
        arena_test(a_tower_needs_free_ground_and_room_under_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
