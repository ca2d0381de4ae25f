/* Queries, held against a search of every unit. */
#include "support/arena.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "world/world.h"

#define CROWD 1500

static CinderGame *game;
static Random dice;
static CinderUnit crowd[CROWD];

static const CinderUnitDef slow = {CINDER_UNIT("slow"), .speed = 0.7f, .radius = 8, .tags = "odd"};
static const CinderUnitDef quick = {CINDER_UNIT("quick"), .speed = 90, .radius = 3};
static const CinderUnitDef large = {CINDER_UNIT("large"), .speed = 3, .radius = 70, .health = 9};
static const CinderUnitDef ghost = {CINDER_UNIT("ghost"), .flags = CINDER_UNTARGETABLE};
static const CinderBuffDef mark = {CINDER_BUFF("mark")};

static const CinderDef *const definitions[] = {&slow.def,  &quick.def, &large.def,
                                               &ghost.def, &mark.def,  NULL};

static int start(void **state) {
    (void)state;
    game = arena_start(&(ArenaOptions){.definitions = definitions});
    dice = (Random){3};
    return 0;
}

static CinderVec anywhere(void) {
    float x = random_between(&dice, -100, ARENA_COLUMNS * CINDER_CELL_SIZE + 100);
    return cinder_vec(x, random_between(&dice, -100, ARENA_ROWS * CINDER_CELL_SIZE + 100));
}

static CinderUnit newcomer(void) {
    const CinderUnitDef *const kinds[] = {&slow, &slow, &quick, &large, &ghost};
    const CinderUnitDef *kind = kinds[random_below(&dice, COUNT_OF(kinds))];
    uint32_t team = 1U << random_below(&dice, 3);
    /* A third of them start in one heap, to overflow the grid's buckets. */
    return arena_spawn(kind, team, random_below(&dice, 3) ? anywhere() : cinder_vec(500, 500));
}

static void stir(void) {
    for (int i = 0; i < 40; i++) {
        CinderUnit *unit = &crowd[random_below(&dice, CROWD)];
        CinderVec to = anywhere();
        uint32_t choice = random_below(&dice, 5);
        if (choice == 0 || !game->units->alive(game, *unit)) {
            if (game->units->alive(game, *unit)) {
                game->units->remove(game, *unit);
            }
            *unit = newcomer();
        } else if (choice == 1) {
            game->motion->leap(game, *unit, to, (int32_t)random_below(&dice, 20));
        } else if (choice == 2) {
            game->motion->put_on_lane(game, *unit, 0, to.x);
        } else {
            game->orders->move(game, *unit, to);
        }
    }
}

static bool is_wanted(const CinderQuery *query, CinderUnit unit) {
    if (!game->units->alive(game, unit) || !(game->units->team(game, unit) & query->teams)) {
        return false;
    }
    const CinderUnitDef *def = game->units->definition(game, unit);
    CinderVec at = game->units->position(game, unit);
    CinderVec nearest =
        query->shape == CINDER_STRIP ? nearest_on_segment(at, query->at, query->to) : query->at;
    return def != &ghost && (query->shape == CINDER_EVERYWHERE ||
                             cinder_distance(nearest, at) - def->radius <= query->radius);
}

static uint32_t assert_query_is_right(const CinderQuery *query) {
    CinderUnitList list = game->query->all(game, query);
    for (uint32_t i = 0; i < list.count; i++) {
        assert_true(is_wanted(query, list.units[i]));
        assert_true(i == 0 || list.units[i - 1].index < list.units[i].index);
    }
    uint32_t count = 0;
    CinderUnit nearest = {0};
    float least = INFINITY;
    for (const CinderUnit *unit = crowd; unit < crowd + CROWD; unit++) {
        if (!is_wanted(query, *unit)) {
            continue;
        }
        count++;
        float distance = distance_squared(query->at, game->units->position(game, *unit));
        if (distance < least || (distance == least && unit->index < nearest.index)) {
            least = distance;
            nearest = *unit;
        }
    }
    assert_int_equal(list.count, count);
    assert_true(cinder_same_unit(game->query->best(game, query, CINDER_NEAREST), nearest));
    return count;
}

static void shapes_find_what_a_full_search_does_in_a_moving_crowd(void **state) {
    (void)state;
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = newcomer();
    }
    uint32_t found = 0;
    for (int round = 0; round < 400; round++) {
        stir();
        arena_run(1 + (int32_t)random_below(&dice, 4));
        for (int i = 0; i < 4; i++) {
            CinderQuery query = {.shape = (CinderShape)random_below(&dice, 3)};
            query.at = anywhere();
            query.to = cinder_toward(query.at, anywhere(), 150);
            query.radius = random_between(&dice, 0, i == 0 ? 900 : 60);
            query.teams = 1 + random_below(&dice, CINDER_ANY_TEAM);
            found += assert_query_is_right(&query);
        }
    }
    assert_true(found > 10000);
}

static uint32_t count_of(CinderQuery query) {
    query.shape = CINDER_EVERYWHERE;
    return game->query->all(game, &query).count;
}

static void each_filter_narrows_and_each_priority_picks(void **state) {
    (void)state;
    CinderUnit behind = arena_spawn(&slow, CINDER_ATTACKERS, cinder_vec(0, 0));
    CinderUnit ahead = arena_spawn(&quick, CINDER_ATTACKERS, cinder_vec(0, 0));
    CinderUnit middle = game->units->spawn(game, &large, &(CinderSpawn){.owner = behind});
    arena_spawn(&ghost, CINDER_ATTACKERS, cinder_vec(0, 0));
    game->buffs->apply(game, ahead, &mark, NULL);
    assert_int_equal(count_of((CinderQuery){0}), 3);
    assert_int_equal(count_of((CinderQuery){.untargetable_too = true}), 4);
    assert_int_equal(
        count_of((CinderQuery){.untargetable_too = true, .with_flags = CINDER_UNTARGETABLE}), 1);
    assert_int_equal(count_of((CinderQuery){.owner = behind}), 1);
    assert_int_equal(count_of((CinderQuery){.def = &quick}), 1);
    assert_int_equal(count_of((CinderQuery){.buff = &mark}), 1);
    assert_int_equal(count_of((CinderQuery){.tag = "odd"}), 1);
    assert_int_equal(count_of((CinderQuery){.except = &ahead, .except_count = 1}), 2);

    game->motion->put_on_lane(game, behind, 0, 10);
    game->motion->put_on_lane(game, middle, 0, 20);
    game->motion->put_on_lane(game, ahead, 0, 30);
    const CinderQuery all = {.shape = CINDER_EVERYWHERE};
    assert_true(cinder_same_unit(game->query->best(game, &all, CINDER_FIRST), ahead));
    assert_true(cinder_same_unit(game->query->best(game, &all, CINDER_LAST), behind));
    assert_true(cinder_same_unit(game->query->best(game, &all, CINDER_STRONGEST), middle));
    assert_true(cinder_same_unit(game->query->best(game, &all, CINDER_WEAKEST), behind));
}

static void a_search_for_foes_does_not_look_at_friends(void **state) {
    (void)state;
    for (int i = 0; i < CROWD; i++) {
        arena_spawn(&slow, CINDER_ATTACKERS, cinder_vec(500, 500));
    }
    arena_spawn(&slow, CINDER_DEFENDERS, cinder_vec(520, 500));
    assert_int_equal(count_of((CinderQuery){.teams = CINDER_DEFENDERS}), 1);
    assert_int_equal(arena.world->found.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, shapes_find_what_a_full_search_does_in_a_moving_crowd),
        arena_test_from(start, each_filter_narrows_and_each_priority_picks),
        arena_test_from(start, a_search_for_foes_does_not_look_at_friends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
