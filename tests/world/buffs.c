/* Stats, resources and buffs. */
#include "support/arena.h"

#include "base/memory.h"
#include "base/random.h"

static CinderGame *game;
static CinderUnit unit;
static int starts, ends;

static const CinderStatDef heat = {CINDER_STAT("heat"), .base = 50, .regen = "cooling"};
static const CinderStatDef cooling = {CINDER_STAT("cooling"), .base = -6};

static const CinderUnitDef subject = {
    CINDER_UNIT("subject"),
    .health = 100,
    .speed = 2,
    .stats = {{CINDER_STRENGTH, 5}},
    .conversions = {{CINDER_STRENGTH, CINDER_HEALTH, 20}, {CINDER_HEALTH, CINDER_ATTACK, 0.1f}},
    .resources = {{"heat", 0.5f}},
};

static void count_start(CinderGame *caller, const CinderBuff *buff) {
    starts += caller->stats->get(caller, buff->unit, CINDER_SPEED) == 1;
}

static void count_end(CinderGame *caller, const CinderBuff *buff) {
    ends += caller->stats->get(caller, buff->unit, CINDER_SPEED) == 2;
}

static const CinderBuffDef chill = {
    CINDER_BUFF("chill"),    .duration = 30,
    .tags = "cold slow",     .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.5f}},
    .on_start = count_start, .on_end = count_end};
static const CinderBuffDef mud = {CINDER_BUFF("mud"),
                                  .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.2f}}};
static const CinderBuffDef wind = {CINDER_BUFF("wind"),
                                   .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.3f}}};
static const CinderBuffDef boots = {CINDER_BUFF("boots"), .max_stacks = 3,
                                    .modifiers = {{CINDER_SPEED, CINDER_ADD, 0.1f}}};
static const CinderBuffDef might = {CINDER_BUFF("might"),
                                    .modifiers = {{CINDER_STRENGTH, CINDER_ADD, 5}}};
static const CinderBuffDef burn = {CINDER_BUFF("burn"), .duration = 50, .period = 10, .amount = 3};
static const CinderBuffDef rot = {CINDER_BUFF("rot"),
                                  .modifiers = {{CINDER_HEALTH_REGEN, CINDER_ADD, -600}}};

static const CinderDef *const definitions[] = {&heat.def, &cooling.def, &subject.def, &chill.def,
                                               &mud.def,  &wind.def,    &boots.def,   &might.def,
                                               &burn.def, &rot.def,     NULL};

static int start(void **state) {
    (void)state;
    game = arena_start(&(ArenaOptions){.definitions = definitions});
    unit = arena_spawn(&subject, CINDER_ATTACKERS, cinder_vec(500, 500));
    starts = ends = 0;
    return 0;
}

static float stat(const char *name) {
    return game->stats->get(game, unit, name);
}

static float health(void) {
    return game->units->health(game, unit);
}

static void apply(const CinderBuffDef *buff) {
    assert_true(game->buffs->apply(game, unit, buff, NULL));
}

static void modifiers_combine_by_the_formula_and_only_the_strongest_slow_counts(void **state) {
    (void)state;
    for (int i = 0; i < 5; i++) {
        apply(&boots);
    }
    apply(&wind);
    apply(&chill);
    apply(&mud);
    assert_near(stat(CINDER_SPEED), (2 + 0.3) * 1.3 * 0.5, 1e-6);
    game->buffs->remove(game, unit, &chill);
    assert_near(stat(CINDER_SPEED), (2 + 0.3) * 1.3 * 0.8, 1e-6);
}

static void conversions_follow_buffs_and_do_not_feed_each_other(void **state) {
    (void)state;
    assert_near(health(), 200, 0);
    game->combat->damage(game, unit, &(CinderDamage){.amount = 50});
    apply(&might);
    assert_near(stat(CINDER_HEALTH), 300, 0);
    assert_near(health(), 250, 0);
    assert_near(stat(CINDER_ATTACK), 10, 1e-6);
    game->buffs->remove(game, unit, &might);
    assert_near(health(), 200, 0);
}

static void any_sequence_of_buffs_is_undone_exactly(void **state) {
    (void)state;
    const CinderBuffDef *const buffs[] = {&chill, &mud, &wind, &boots, &might};
    Random random = {7};
    for (int i = 0; i < 500; i++) {
        const CinderBuffDef *buff = buffs[random_below(&random, COUNT_OF(buffs))];
        CinderBuffOptions options = {.magnitude = random_between(&random, -3, 3)};
        game->buffs->apply(game, unit, buff, &options);
        game->buffs->remove(game, unit, buffs[random_below(&random, COUNT_OF(buffs))]);
    }
    for (size_t i = 0; i < COUNT_OF(buffs); i++) {
        game->buffs->remove(game, unit, buffs[i]);
    }
    assert_near(stat(CINDER_SPEED), 2, 0);
    assert_near(stat(CINDER_HEALTH), 200, 0);
}

static void a_buff_lasts_its_duration_and_replaces_itself(void **state) {
    (void)state;
    apply(&chill);
    arena_run(20);
    apply(&chill);
    assert_true(game->units->has_tag(game, unit, "slow"));
    assert_false(game->units->has_tag(game, unit, "slo"));
    arena_run(29);
    assert_int_equal(game->buffs->get(game, unit, &chill).ticks_left, 1);
    assert_true(game->buffs->extend(game, unit, &chill, 300));
    arena_run(300);
    assert_int_equal(ends, 0);
    arena_run(1);
    assert_false(game->buffs->has(game, unit, &chill));
    assert_int_equal(starts, 1);
    assert_int_equal(ends, 1);
}

static void pulses_are_exact_and_keep_their_rhythm_when_renewed(void **state) {
    (void)state;
    apply(&burn);
    arena_run(9);
    assert_near(health(), 200, 0);
    apply(&burn);
    arena_run(1);
    assert_near(health(), 197, 0);
    arena_run(200);
    assert_near(health(), 200 - 5 * 3, 0);
    apply(&burn);
    arena_run(200);
    assert_near(health(), 200 - 10 * 3, 0);
}

static void a_declared_resource_regenerates_within_its_bounds(void **state) {
    (void)state;
    assert_near(game->stats->resource(game, unit, NULL), 25, 0);
    arena_run(120);
    assert_near(game->stats->resource(game, unit, "test/heat"), 13, 1e-4);
    assert_near(game->stats->gain(game, unit, "heat", 1000), 37, 1e-4);
    arena_run(600);
    assert_near(game->stats->resource(game, unit, "heat"), 0, 0);
    assert_near(game->stats->gain(game, unit, CINDER_MANA, 10), 0, 0);
}

static void negative_regeneration_never_kills(void **state) {
    (void)state;
    apply(&rot);
    arena_run(120);
    assert_near(health(), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, modifiers_combine_by_the_formula_and_only_the_strongest_slow_counts),
        arena_test_from(start, conversions_follow_buffs_and_do_not_feed_each_other),
        arena_test_from(start, any_sequence_of_buffs_is_undone_exactly),
        arena_test_from(start, a_buff_lasts_its_duration_and_replaces_itself),
        arena_test_from(start, pulses_are_exact_and_keep_their_rhythm_when_renewed),
        arena_test_from(start, a_declared_resource_regenerates_within_its_bounds),
        arena_test_from(start, negative_regeneration_never_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
