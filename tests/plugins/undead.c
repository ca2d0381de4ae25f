#include "plugins/yard.h"

static void a_zombie_leaves_a_pool_that_poisons_and_slows(void **state) {
    (void)state;
    yard_start(NULL);
    CinderUnit zombie = spawn_at("undead/zombie", 0, 0);
    CinderUnit near = ally_at(30, 0);
    CinderUnit far = ally_at(40, 0);
    CinderUnit kin = foe_at(0, 0);
    arena_run(60);
    assert_about(health_lost(near), 0);
    slay(zombie);
    arena_run(60);
    assert_about(stat_of(near, CINDER_SPEED), 0.8);
    arena_run(200);
    assert_about(health_lost(near), 6 * 3);
    assert_about(stat_of(near, CINDER_SPEED), 1);
    assert_about(health_lost(far) + health_lost(kin), 0);
}

static void a_boomer_explodes_once_after_its_fuse(void **state) {
    (void)state;
    yard_start(NULL);
    CinderUnit near = ally_at(45, 0);
    CinderUnit far = ally_at(55, 0);
    slay(spawn_at("undead/boomer", 0, 0));
    arena_run(45);
    assert_about(health_lost(near), 0);
    arena_run(100);
    assert_about(health_lost(near), 24);
    assert_about(health_lost(far), 0);
}

static void a_necromancer_withers_those_near_until_he_dies(void **state) {
    (void)state;
    yard_start(NULL);
    CinderUnit near = ally_at(45, 0);
    CinderUnit far = ally_at(55, 0);
    CinderUnit necromancer = spawn_at("undead/necromancer", 0, 0);
    arena_run(610);
    slay(necromancer);
    arena_run(100);
    assert_about(health_lost(near), 30 * 4);
    assert_about(health_lost(far), 0);
}

static const struct {
    const char *name;
    float health, speed, leak;
    int32_t bounty;
} minions[] = {
    {"undead/zombie", 60, 0.85f, 15, 6},
    {"undead/boomer", 40, 1.15f, 15, 6},
    {"undead/necromancer", 90, 0.8f, 25, 12},
};

static void a_leak_costs_the_tree_its_figure_and_no_more(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        CinderGame *game = yard_start("warrior");
        CinderUnit minion = spawn_at(minions[i].name, 500, 0);
        assert_about(stat_of(minion, CINDER_HEALTH), minions[i].health);
        assert_near(stat_of(minion, CINDER_SPEED), minions[i].speed, 0.001);
        game->motion->put_on_lane(game, minion, 0, 1200);
        arena_run(500);
        assert_about(health_lost(arena.objective), minions[i].leak);
        assert_int_equal(game->match->gold(game), 0);
    }
}

static void a_kill_under_the_tree_pays_and_does_it_no_harm(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        CinderGame *game = yard_start("warrior");
        CinderVec under = cinder_add(ARENA_OBJECTIVE, cinder_vec(65, 0));
        slay(arena_spawn(arena_find(CINDER_DEF_UNIT, minions[i].name), CINDER_ATTACKERS, under));
        arena_run(200);
        assert_about(health_lost(arena.objective), 0);
        assert_int_equal(game->match->gold(game), minions[i].bounty);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_zombie_leaves_a_pool_that_poisons_and_slows),
        arena_test(a_boomer_explodes_once_after_its_fuse),
        arena_test(a_necromancer_withers_those_near_until_he_dies),
        arena_test(a_leak_costs_the_tree_its_figure_and_no_more),
        arena_test(a_kill_under_the_tree_pays_and_does_it_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
