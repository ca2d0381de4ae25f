#include "plugins/yard.h"

#define HEALTH 6400
#define THINKS_WITHIN 12 /* ticks */

/* The Archmage is the slowest hero: what she can dodge, all can. */
static CinderUnit start_with_lich(float east, float south) {
    yard_start("archmage");
    hold_fire();
    return spawn_at("lich/lich", east, south);
}

static void unbind(CinderUnit lich) {
    wound_to(lich, HEALTH / 2.0f - 1);
}

static void walk_to(CinderVec point) {
    assert_string_equal(arena_command((Command){.kind = COMMAND_MOVE, .aim.point = point}), "");
}

/* The objective lies to the north-west, so a Lich to the west has nothing to gain by blinking. */
static void ice_bolt_falls_where_its_prey_stood(void **state) {
    (void)state;
    start_with_lich(-300, 0);
    CinderUnit near = ally_at(65, 0);
    CinderUnit far = ally_at(75, 0);
    arena_run(75);
    assert_about(health_lost(near), 0);
    arena_run(25);
    assert_about(health_lost(near), 70);
    assert_about(stat_of(near, CINDER_SPEED), 0.5);
    assert_about(health_lost(far), 0);
    assert_true(health_lost(arena.hero) > 0);
}

static void a_hero_who_takes_half_a_second_to_react_dodges_a_bolt(void **state) {
    (void)state;
    start_with_lich(-300, 0);
    CinderUnit left_behind = ally_at(20, 0);
    arena_run(THINKS_WITHIN + 30);
    walk_to(place(0, 100));
    arena_run(70);
    assert_about(health_lost(left_behind), 70);
    assert_about(health_lost(arena.hero), 0);
}

static void it_pounces_on_a_hero_in_its_way_and_then_blasts(void **state) {
    (void)state;
    CinderUnit lich = start_with_lich(280, 0);
    CinderUnit near = ally_at(-100, 0);
    CinderUnit far = ally_at(-120, 0);
    arena_run(THINKS_WITHIN + 60);
    assert_near(distance_to(lich, place(50, 0)), 0, 1);
    arena_run(150);
    assert_about(health_lost(near), 0);
    arena_run(30);
    assert_about(health_lost(near), 60);
    assert_about(stat_of(near, CINDER_ARMOUR), -5);
    assert_about(health_lost(far), 0);
    assert_true(has_flag(arena.hero, CINDER_STUNNED));
    for (; has_flag(arena.hero, CINDER_STUNNED); arena_run(1)) {
        assert_int_equal(arena.game->skills->cooldown(arena.game, lich, CINDER_SLOT_Q), 0);
    }
}

static void a_hero_who_takes_half_a_second_to_react_outruns_a_blast(void **state) {
    (void)state;
    unbind(start_with_lich(5, 0));
    CinderUnit left_behind = ally_at(0, 20);
    arena_run(2 * THINKS_WITHIN + 30);
    walk_to(place(-300, 0));
    arena_run(130);
    assert_about(health_lost(left_behind), 60);
    assert_about(health_lost(arena.hero), 0);
}

static void under_half_health_it_is_unbound_for_good(void **state) {
    (void)state;
    CinderUnit lich = start_with_lich(700, 0);
    wound_to(lich, HEALTH / 2.0f);
    arena_run(THINKS_WITHIN);
    assert_int_equal(count_of("lich/lich"), 1);
    unbind(lich);
    arena_run(THINKS_WITHIN);
    assert_int_equal(count_of("lich/unbound-lich"), 1);
    assert_about(health_lost(lich), HEALTH / 2.0 + 1);
    assert_near(stat_of(lich, CINDER_SPEED), 0.7 * 1.3, 0.001);
    assert_about(stat_of(lich, CINDER_RESIST_PHYSICAL), 0.39);
    arena.game->combat->heal(arena.game, lich, HEALTH);
    arena_run(THINKS_WITHIN);
    assert_int_equal(count_of("lich/unbound-lich"), 1);
}

static void unbound_it_follows_a_bolt_with_one_to_each_side(void **state) {
    (void)state;
    unbind(start_with_lich(-300, 0));
    CinderUnit left = ally_at(0, -110);
    CinderUnit right = ally_at(0, 110);
    CinderUnit behind = ally_at(110, 0);
    arena_run(2 * THINKS_WITHIN + 90);
    assert_true(health_lost(arena.hero) > 0);
    assert_about(health_lost(left), 0);
    arena_run(60);
    assert_about(health_lost(left), 70);
    assert_about(health_lost(right), 70);
    assert_about(health_lost(behind), 0);
}

static void unbound_it_slips_away_toward_the_tree(void **state) {
    (void)state;
    CinderUnit lich = start_with_lich(40, 0);
    unbind(lich);
    float before = distance_to(lich, ARENA_OBJECTIVE);
    arena_run(2 * THINKS_WITHIN + 260 + THINKS_WITHIN + 60);
    assert_near(before - distance_to(lich, ARENA_OBJECTIVE), 260, 1);
}

static void it_fells_the_tree_wherever_the_hero_stands(void **state) {
    (void)state;
    const CinderVec spots[] = {{1550, 900}, {1560, 112}, {800, 200}, {200, 200}};
    for (size_t i = 0; i < 2 * COUNT_OF(spots); i++) {
        CinderUnit lich = start_with_lich(0, 0);
        CinderGame *game = arena.game;
        game->motion->put_on_lane(game, lich, 0, 0);
        if (i % 2) {
            unbind(lich);
        }
        /* A hero who never dies costs the Tree nothing, and keeps the Lich casting. */
        for (int second = 0; second < 240 && arena.snapshot->outcome == OUTCOME_RUNNING; second++) {
            game->motion->teleport(game, arena.hero, spots[i / 2]);
            game->combat->heal(game, arena.hero, DUMMY_HEALTH);
            arena_run(CINDER_TICKS_PER_SECOND);
        }
        assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
        assert_int_equal(arena.snapshot->hero_deaths, 0);
        assert_int_equal(arena.snapshot->tally.leaks, 0);
    }
}

static void it_withers_the_tree_while_the_hero_is_dead(void **state) {
    (void)state;
    yard_start("archmage");
    arena_spawn(arena_find(CINDER_DEF_UNIT, "lich/lich"), CINDER_ATTACKERS,
                cinder_add(ARENA_OBJECTIVE, cinder_vec(200, 0)));
    slay(arena.hero);
    arena_run(540);
    assert_about(health_lost(arena.objective), 100 + 3 * 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(ice_bolt_falls_where_its_prey_stood),
        arena_test(a_hero_who_takes_half_a_second_to_react_dodges_a_bolt),
        arena_test(it_pounces_on_a_hero_in_its_way_and_then_blasts),
        arena_test(a_hero_who_takes_half_a_second_to_react_outruns_a_blast),
        arena_test(under_half_health_it_is_unbound_for_good),
        arena_test(unbound_it_follows_a_bolt_with_one_to_each_side),
        arena_test(unbound_it_slips_away_toward_the_tree),
        arena_test(it_fells_the_tree_wherever_the_hero_stands),
        arena_test(it_withers_the_tree_while_the_hero_is_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
