/* Units that steer: crowds, blocking, and marching back to a lane. */
#include "support/arena.h"

#include "base/random.h"
#include "world/crowd.h"

#define SEEDS 12
#define CROWD 24
#define BODY 10
#define SPREAD 20

static CinderGame *game;

static const CinderSkillDef poke = {CINDER_SKILL("poke"), .targeting = CINDER_TARGET_FOE,
                                    .range = 24, .cooldown = 60, .damage = 1};
static const CinderUnitDef walker = {CINDER_UNIT("walker"), .flags = CINDER_STEERS, .speed = 1,
                                     .radius = BODY};
static const CinderUnitDef fighter = {CINDER_UNIT("fighter"), .flags = CINDER_STEERS, .speed = 1,
                                      .radius = BODY, .skills = {[CINDER_SLOT_ATTACK] = &poke}};
static const CinderUnitDef plain = {CINDER_UNIT("plain"), .speed = 1, .radius = BODY};
static const CinderUnitDef blocker = {CINDER_UNIT("blocker"), .health = 10000, .radius = 15};
static const CinderBuffDef pace = {CINDER_BUFF("pace"), .duration = 90,
                                   .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 1}}};
static const CinderBuffDef mark = {CINDER_BUFF("mark"), .duration = 1};
static const CinderBuffDef unseen = {CINDER_BUFF("unseen"), .grants = CINDER_INVISIBLE};

static const CinderDef *const definitions[] = {&poke.def,  &walker.def,  &fighter.def,
                                               &plain.def, &blocker.def, &pace.def,
                                               &mark.def,  &unseen.def,  NULL};

static ArenaOptions options;
static CinderUnit crowd[CROWD];

static void start_on(Battlefield *field, uint64_t seed) {
    field->lanes[0].spread = SPREAD;
    options = (ArenaOptions){.definitions = definitions, .battlefield = field, .seed = seed};
    game = arena_start(&options);
}

/* A lane that goes west in legs of any length, with bends of any angle. */
static Battlefield *winding_field(Random *random) {
    Battlefield *field = arena_field();
    field->lanes[0].point_count = field->point_count = 7;
    CinderVec at = {1500, 480};
    for (uint32_t i = 0; i < field->point_count; i++) {
        field->points[i] = at;
        at.x -= random_between(random, 5, 150);
        at.y += random_between(random, -70, 70);
    }
    return field;
}

static CinderUnit send(const CinderUnitDef *def, float progress) {
    CinderUnit unit = arena_spawn(def, CINDER_ATTACKERS, ARENA_LANE_START);
    game->motion->put_on_lane(game, unit, 0, progress);
    return unit;
}

static void send_crowd(const CinderUnitDef *def, float gap) {
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = send(def, gap * (float)i);
    }
}

static CinderVec position_of(CinderUnit unit) {
    return game->units->position(game, unit);
}

static CinderUnit block_at(float progress, float south) {
    return arena_spawn(&blocker, CINDER_DEFENDERS,
                       cinder_add(ARENA_LANE_START, cinder_vec(-progress, south)));
}

static int pairs_within(int count, float distance) {
    int pairs = 0;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            pairs += cinder_distance(position_of(crowd[a]), position_of(crowd[b])) < distance;
        }
    }
    return pairs;
}

static int count_short_of(float progress) {
    int count = 0;
    for (int i = 0; i < CROWD; i++) {
        count += game->motion->lane_progress(game, crowd[i]) < progress;
    }
    return count;
}

/* Slows, hastens, roots or shoves one of the crowd. */
static void jostle(Random *random) {
    CinderUnit unit = crowd[random_below(random, CROWD)];
    float amount = random_between(random, -1.2f, 1.2f);
    if (!game->units->alive(game, unit)) {
        return;
    }
    if (random_below(random, 2)) {
        game->buffs->apply(game, unit, &pace, &(CinderBuffOptions){.magnitude = amount});
    } else {
        game->motion->push(game, unit, cinder_vec(30 * amount, 60 * amount), 8);
    }
}

static void alone_it_keeps_to_its_line_and_its_speed_however_often_it_is_woken(void **state) {
    (void)state;
    start_on(arena_field(), 1);
    CinderUnit unit = send(&walker, 0);
    CinderVec from = position_of(unit);
    for (int tick = 0; tick < 600; tick++) {
        game->buffs->apply(game, unit, &mark, NULL);
        arena_run(1);
    }
    assert_near(position_of(unit).x, from.x - 600, 1.5);
    assert_near(position_of(unit).y, from.y, 0.05);
}

static void a_pile_spreads_out_and_stays_by_its_road(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        start_on(arena_field(), seed);
        send_crowd(&walker, 0);
        assert_true(pairs_within(CROWD, BODY) > 60);
        arena_run(360);
        assert_int_equal(pairs_within(CROWD, 1.5f * BODY), 0);
        assert_int_equal(count_short_of(140), 0);
        for (int i = 0; i < CROWD; i++) {
            assert_near(position_of(crowd[i]).y, ARENA_LANE_START.y, SPREAD + CROWD_VERGE);
        }
    }
}

static void units_that_do_not_ask_walk_through_everyone_and_get_no_actor(void **state) {
    (void)state;
    start_on(arena_field(), 1);
    block_at(100, 0);
    send_crowd(&plain, 0);
    arena_run(300);
    for (int i = 0; i < CROWD; i++) {
        assert_near(position_of(crowd[i]).x, ARENA_LANE_START.x - 300, 0.1);
        assert_null(unit_actor(arena.world, unit_find(arena.world, crowd[i])));
    }
}

static void a_crowd_keeps_off_closed_ground_beside_its_road(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Battlefield *field = arena_field();
        field->points[0].y = field->points[1].y = 5 * CINDER_CELL_SIZE - SPREAD - 2;
        memset(field->ground + (size_t)5 * ARENA_COLUMNS, 0, ARENA_COLUMNS);
        start_on(field, seed);
        send_crowd(&walker, 0);
        for (int step = 0; step < 60; step++) {
            arena_run(5);
            for (int i = 0; i < CROWD; i++) {
                assert_true(game->terrain->ground(game, position_of(crowd[i])) & CINDER_WALKABLE);
            }
        }
    }
}

static void three_stop_for_a_blocker_and_the_rest_go_round(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = {seed};
        start_on(arena_field(), seed);
        CinderUnit foe = block_at(400, random_between(&random, -8, 8));
        send_crowd(&fighter, 12);
        for (int step = 0; step < 150; step++) {
            arena_run(6);
            for (int i = 0; i < CROWD; i++) {
                assert_true(cinder_distance(position_of(crowd[i]), position_of(foe)) >
                            blocker.radius);
            }
        }
        assert_int_equal(count_short_of(450), CINDER_MAX_BLOCKED);
        float before = game->units->health(game, foe);
        arena_run(2 * poke.cooldown);
        assert_near(before - game->units->health(game, foe), 2 * CINDER_MAX_BLOCKED, 0.01);

        if (seed % 2) {
            game->buffs->apply(game, foe, &unseen, NULL);
        } else {
            game->motion->teleport(game, foe, ARENA_HERO_START);
        }
        arena_run(120);
        assert_int_equal(count_short_of(450), 0);
    }
}

static void a_foe_beside_the_road_holds_nobody(void **state) {
    (void)state;
    start_on(arena_field(), 1);
    CinderUnit foe = block_at(400, SPREAD + CROWD_VERGE + blocker.radius + poke.range + 1);
    send_crowd(&fighter, 12);
    arena_run(700);
    assert_int_equal(count_short_of(450), 0);
    assert_near(game->units->health(game, foe), blocker.health, 0);
}

static void a_pack_that_attacks_one_foe_rings_it(void **state) {
    (void)state;
    const int pack = 6;
    start_on(arena_field(), 1);
    CinderUnit foe = arena_spawn(&blocker, CINDER_DEFENDERS, ARENA_HERO_START);
    for (int i = 0; i < pack; i++) {
        crowd[i] = arena_spawn(&fighter, CINDER_ATTACKERS,
                               cinder_add(ARENA_HERO_START, cinder_vec(90, 0)));
        assert_null(game->orders->attack(game, crowd[i], foe));
    }
    arena_run(300);
    assert_int_equal(pairs_within(pack, 1.5f * BODY), 0);
    float before = game->units->health(game, foe);
    arena_run(poke.cooldown);
    assert_near(before - game->units->health(game, foe), pack, 0.01);
}

static void a_jostled_crowd_all_gets_to_the_end_of_any_lane(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = {seed};
        start_on(winding_field(&random), seed);
        send_crowd(&walker, 2);
        for (int step = 0; step < 100; step++) {
            jostle(&random);
            arena_run(3);
        }
        arena_run((int32_t)(2 * game->motion->lane_length(game, 0)));
        assert_int_equal(arena.world->now.leaks, CROWD);
    }
}

static uint64_t hash_of_a_brawl(uint64_t seed, bool reloads) {
    Random random = {seed};
    Battlefield *field = winding_field(&random);
    start_on(field, seed);
    arena_spawn(&blocker, CINDER_DEFENDERS, field->points[2]);
    send_crowd(&fighter, 3);
    for (int step = 1; step <= 60; step++) {
        jostle(&random);
        arena_run(7);
        if (reloads && step % 10 == 0) {
            game = arena_swap(&options);
        }
    }
    return arena_hash();
}

static void saving_and_loading_changes_nothing(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS / 3; seed++) {
        uint64_t unbroken = hash_of_a_brawl(seed, false);
        assert_int_equal(hash_of_a_brawl(seed, true), unbroken);
    }
}

static void a_march_walks_back_to_the_lane_and_on_to_its_end(void **state) {
    (void)state;
    start_on(arena_field(), 1);
    CinderUnit unit = arena_spawn(&walker, CINDER_ATTACKERS, ARENA_HERO_START);
    float nearest = game->motion->lane_nearest(game, 0, ARENA_HERO_START);
    assert_near(nearest, ARENA_LANE_START.x - ARENA_HERO_START.x, 0.01);
    assert_null(game->orders->march(game, unit, 0, nearest));
    arena_run(101);
    assert_near(cinder_distance(position_of(unit), ARENA_HERO_START), 100, 3);
    arena_run(1100);
    assert_int_equal(arena.world->now.leaks, 1);

    unit = arena_spawn(&walker, CINDER_ATTACKERS, ARENA_HERO_START);
    assert_non_null(game->orders->march(game, unit, 1, 0));
    assert_non_null(strstr(arena_take_mistake(), "there is no lane 1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(alone_it_keeps_to_its_line_and_its_speed_however_often_it_is_woken),
        arena_test(a_pile_spreads_out_and_stays_by_its_road),
        arena_test(units_that_do_not_ask_walk_through_everyone_and_get_no_actor),
        arena_test(a_crowd_keeps_off_closed_ground_beside_its_road),
        arena_test(three_stop_for_a_blocker_and_the_rest_go_round),
        arena_test(a_foe_beside_the_road_holds_nobody),
        arena_test(a_pack_that_attacks_one_foe_rings_it),
        arena_test(a_jostled_crowd_all_gets_to_the_end_of_any_lane),
        arena_test(saving_and_loading_changes_nothing),
        arena_test(a_march_walks_back_to_the_lane_and_on_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
