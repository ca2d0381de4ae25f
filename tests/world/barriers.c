/* Barred cells, limbs, and buffs that come from several sources. */
#include "support/arena.h"

#include "base/random.h"

#define WALL_X 1008.0f /* the middle of a column that the lane crosses */
#define SIDE ((float)CINDER_CELL_SIZE)

static CinderGame *game;

static const CinderSkillDef hit = {CINDER_SKILL("hit"), .targeting = CINDER_TARGET_FOE, .range = 24,
                                   .cooldown = 30, .damage = 10};
static const CinderUnitDef wall = {CINDER_UNIT("wall"), .health = 100, .radius = 15,
                                   .flags = CINDER_STRUCTURE | CINDER_BARRIER |
                                            CINDER_UNTARGETABLE | CINDER_ON_GRID};
static const CinderUnitDef plain = {CINDER_UNIT("plain"), .health = 100, .speed = 2, .radius = 9};
static const CinderUnitDef fighter = {
    CINDER_UNIT("fighter"), .health = 100,   .speed = 2, .radius = 9,
    .flags = CINDER_STEERS, .skills = {&hit}};
static const CinderUnitDef flier = {CINDER_UNIT("flier"), .health = 100, .speed = 2,
                                    .flags = CINDER_FLIES};
static const CinderBuffDef mending = {CINDER_BUFF("mending"),
                                      .modifiers = {{CINDER_HEALTH_REGEN, CINDER_ADD, 1000}}};
static const CinderBuffDef gift = {CINDER_BUFF("gift"), .flags = CINDER_BUFF_PER_SOURCE,
                                   .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 5}}};
static const CinderBuffDef blight = {CINDER_BUFF("blight"),
                                     .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, -0.9f},
                                                   {CINDER_HEALTH_REGEN, CINDER_ADD, -1000}}};

static const CinderDef *const definitions[] = {&wall.def,    &plain.def, &fighter.def, &flier.def,
                                               &mending.def, &gift.def,  &blight.def,  NULL};
static const ArenaOptions options = {.definitions = definitions, .plugins = {"lich"}};

static int start(void **state) {
    (void)state;
    game = arena_start(&options);
    return 0;
}

static CinderVec at(CinderUnit unit) {
    return game->units->position(game, unit);
}

static CinderUnit send(const CinderUnitDef *def) {
    CinderUnit unit = arena_spawn(def, CINDER_ATTACKERS, ARENA_LANE_START);
    game->motion->put_on_lane(game, unit, 0, 300);
    return unit;
}

/* From the map's north edge. Returns the piece that is on the lane. */
static CinderUnit build_wall(int rows, bool mends) {
    CinderUnit on_lane = {0, 0};
    for (int row = 0; row < rows; row++) {
        CinderVec place = {WALL_X, ((float)row + 0.5f) * SIDE};
        CinderUnit piece = arena_spawn(&wall, CINDER_DEFENDERS, place);
        on_lane = place.y == ARENA_LANE_START.y ? piece : on_lane;
        if (mends) {
            game->buffs->apply(game, piece, &mending, NULL);
        }
    }
    return on_lane;
}

static int32_t ticks_to_pass(CinderUnit unit) {
    int32_t ticks = 0;
    for (; at(unit).x > WALL_X - SIDE / 2 && ticks < 2 * CINDER_BREACH_TICKS; ticks++) {
        arena_run(1);
    }
    return ticks;
}

static void a_walker_goes_round_a_short_wall(void **state) {
    (void)state;
    CinderUnit walkers[] = {send(&plain), send(&fighter)};
    CinderUnit piece = build_wall(4, false);
    for (int tick = 0; tick < 200; tick++) {
        arena_run(1);
        for (size_t i = 0; i < COUNT_OF(walkers); i++) {
            assert_true(game->terrain->ground(game, at(walkers[i])) & CINDER_WALKABLE);
        }
    }
    assert_true(at(walkers[0]).x < WALL_X && at(walkers[1]).x < WALL_X);
    assert_near(game->units->health(game, piece), 100, 0);
    arena_run(500);
    assert_int_equal(arena.snapshot->tally.leaks, 2);
}

static void a_fighter_breaks_a_long_wall_and_a_flier_ignores_it(void **state) {
    (void)state;
    build_wall(12, false);
    assert_in_range(ticks_to_pass(send(&flier)), 105, 115);
    assert_in_range(ticks_to_pass(send(&fighter)), 110 + 9 * 30, 110 + 12 * 30);
    CinderQuery walls = {.shape = CINDER_EVERYWHERE, .def = &wall, .untargetable_too = true};
    assert_int_equal(game->query->all(game, &walls).count, 11);
}

static void whoever_cannot_break_a_wall_climbs_it(void **state) {
    (void)state;
    build_wall(12, true);
    assert_in_range(ticks_to_pass(send(&plain)), CINDER_CLIMB_TICKS + 90, CINDER_CLIMB_TICKS + 160);
    assert_in_range(ticks_to_pass(send(&fighter)), CINDER_BREACH_TICKS + 90,
                    CINDER_BREACH_TICKS + 160);
}

static void an_attacker_with_no_way_round_breaks_through(void **state) {
    (void)state;
    build_wall(ARENA_ROWS, false);
    CinderUnit prey = arena_spawn(&plain, CINDER_DEFENDERS, cinder_vec(900, 500));
    game->orders->attack(game, arena_spawn(&fighter, CINDER_ATTACKERS, cinder_vec(1100, 400)),
                         prey);
    arena_run(900);
    assert_false(game->units->alive(game, prey));
}

/* Closes a random half of the cells in a stretch of the lane, and of those beside it. */
static void close_at_random(Random *random, CinderUnit owner) {
    for (int cell = 0; cell < 8 * 8; cell++) {
        int row = cell / 8;
        CinderVec place = {WALL_X - (float)(cell % 8) * SIDE, (float)row * SIDE};
        if (random_below(random, 2) == 0) {
            game->terrain->change(game, owner, place, 0, CINDER_WALKABLE);
        }
    }
}

static void no_maze_holds_a_wave_for_ever_and_a_save_changes_nothing(void **state) {
    const int walkers = 8;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        start(state);
        close_at_random(&(Random){seed}, arena_spawn(&plain, CINDER_NEUTRAL, ARENA_HERO_START));
        for (int i = 0; i < walkers; i++) {
            send(i % 2 ? &plain : &fighter);
        }
        arena_run(200);
        Bytes saved = arena_save();
        arena_run(2000);
        assert_int_equal(arena.snapshot->tally.leaks, walkers);
        uint64_t hash = arena_hash();
        Error error;
        assert_true(arena_try_resume(&options, saved, &error));
        arena_run(2000);
        assert_int_equal(arena_hash(), hash);
    }
}

static void each_source_gives_a_buff_of_its_own(void **state) {
    (void)state;
    CinderUnit unit = send(&plain);
    CinderBuffOptions first = {.source = send(&plain)};
    game->buffs->apply(game, unit, &gift, &first);
    game->buffs->apply(game, unit, &gift, &first);
    game->buffs->apply(game, unit, &gift, &(CinderBuffOptions){.source = unit, .magnitude = 2});
    assert_near(game->stats->get(game, unit, CINDER_ARMOUR), 15, 0);
    assert_true(game->buffs->remove(game, unit, &gift));
    assert_near(game->stats->get(game, unit, CINDER_ARMOUR), 0, 0);
}

static void another_plugins_buff_takes_no_health_from_a_boss(void **state) {
    (void)state;
    CinderUnit boss = send(arena_find(CINDER_DEF_UNIT, "lich/lich"));
    CinderUnit minion = send(&plain);
    float health = game->units->health(game, boss);
    game->buffs->apply(game, boss, &blight, NULL);
    game->buffs->apply(game, minion, &blight, NULL);
    assert_near(game->units->health(game, minion), 10, 0.01);
    arena_run(60);
    assert_near(game->units->health(game, boss), health, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, a_walker_goes_round_a_short_wall),
        arena_test_from(start, a_fighter_breaks_a_long_wall_and_a_flier_ignores_it),
        arena_test_from(start, whoever_cannot_break_a_wall_climbs_it),
        arena_test_from(start, an_attacker_with_no_way_round_breaks_through),
        arena_test(no_maze_holds_a_wave_for_ever_and_a_save_changes_nothing),
        arena_test_from(start, each_source_gives_a_buff_of_its_own),
        arena_test_from(start, another_plugins_buff_takes_no_health_from_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
