/* Walking, lanes, being moved, and changes to the ground. */
#include "support/arena.h"

#include "world/unit.h"

static CinderGame *game;

static const CinderUnitDef walker = {CINDER_UNIT("walker"), .health = 100, .speed = 2};
static const CinderUnitDef flier = {CINDER_UNIT("flier"), .speed = 2, .flags = CINDER_FLIES};
static const CinderUnitDef giant = {CINDER_UNIT("giant"), .health = 400, .speed = 4};
static const CinderBuffDef slow = {CINDER_BUFF("slow"), .duration = 100,
                                   .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.5f}}};
static const CinderBuffDef root = {CINDER_BUFF("root"), .duration = 100, .grants = CINDER_ROOTED};

static const CinderDef *const definitions[] = {&walker.def, &flier.def, &giant.def,
                                               &slow.def,   &root.def,  NULL};

#define WALL_COLUMN 20
#define WALL_WEST (WALL_COLUMN * CINDER_CELL_SIZE)
#define DOOR_ROW 25

static const CinderVec west = {400, 300}, east = {900, 300};

static void start_on(const Battlefield *field) {
    game = arena_start(&(ArenaOptions){.definitions = definitions, .battlefield = field});
}

/* A wall from north to south, with one door far from the straight way. */
static int start(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    for (int row = 0; row < ARENA_ROWS; row++) {
        field->ground[row * ARENA_COLUMNS + WALL_COLUMN] = row == DOOR_ROW ? CINDER_WALKABLE : 0;
    }
    field->lanes[0] = (LaneSpec){.point_count = 3, .spread = 20};
    field->points[0] = cinder_vec(1500, 100);
    field->points[1] = cinder_vec(1000, 100);
    field->points[2] = cinder_vec(1000, 600);
    start_on(field);
    return 0;
}

static CinderVec at(CinderUnit unit) {
    return game->units->position(game, unit);
}

static CinderVec door(void) {
    return cell_centre((Cell){WALL_COLUMN, DOOR_ROW});
}

/* Returns the ticks that it took to come to rest, having checked each step. */
static int walk(CinderUnit unit, CinderVec to) {
    assert_null(game->orders->move(game, unit, to));
    const Actor *actor = unit_actor(arena.world, unit_find(arena.world, unit));
    int ticks = 0;
    for (; actor->order == ORDER_MOVE; ticks++) {
        CinderVec before = at(unit);
        arena_run(1);
        assert_true(cinder_distance(before, at(unit)) <= 1.5f * walker.speed);
        assert_true(cinder_distance(reach_nearest_open(&arena.world->pathfinder.reach,
                                                       &arena.world->terrain, at(unit)),
                                    at(unit)) < 6);
        assert_true(ticks < 5000);
    }
    return ticks;
}

static void a_walker_goes_round_by_nearly_the_shortest_way_and_a_flier_straight(void **state) {
    (void)state;
    CinderUnit bird = arena_spawn(&flier, CINDER_DEFENDERS, west);
    game->orders->move(game, bird, east);
    arena_run(251);
    assert_near(cinder_distance(at(bird), east), 0, 0.01);

    CinderUnit unit = arena_spawn(&walker, CINDER_DEFENDERS, west);
    float shortest = (cinder_distance(west, door()) + cinder_distance(door(), east)) / walker.speed;
    assert_near(walk(unit, east), shortest, shortest * 0.06f);
    assert_near(cinder_distance(at(unit), east), 0, 0.01);
}

static void a_closed_door_leaves_the_nearest_reachable_spot_until_its_owner_goes(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_DEFENDERS, west);
    CinderUnit keeper = arena_spawn(&walker, CINDER_DEFENDERS, east);
    game->orders->move(game, unit, east);
    arena_run(50);
    assert_true(game->terrain->change(game, keeper, door(), 0, CINDER_WALKABLE));
    assert_true(game->terrain->change(game, unit, door(), CINDER_WALKABLE, 0));
    assert_false(game->terrain->reachable(game, west, east));
    arena_run(300);
    assert_near(at(unit).x, WALL_WEST, 5);
    assert_near(at(unit).y, east.y, 0.01);

    game->combat->kill(game, keeper, unit);
    arena_run(1);
    assert_true(game->terrain->reachable(game, west, east));
}

static void in_any_maze_a_walker_arrives_exactly_when_there_is_a_way(void **state) {
    (void)state;
    Random random = {11};
    int arrivals = 0;
    for (int maze = 0; maze < 30; maze++) {
        Battlefield *field = arena_field();
        for (int cell = 0; cell < ARENA_COLUMNS * ARENA_ROWS; cell++) {
            field->ground[cell] = random_below(&random, 100) < 33 ? 0 : CINDER_WALKABLE;
        }
        start_on(field);
        CinderUnit unit = arena_spawn(
            &walker, CINDER_DEFENDERS,
            reach_nearest_open(&arena.world->pathfinder.reach, &arena.world->terrain, west));
        CinderVec to = {random_between(&random, -50, 1650), 0};
        to.y = random_between(&random, -50, 1000);
        bool has_way = game->terrain->reachable(game, at(unit), to);
        walk(unit, to);
        assert_int_equal(cinder_distance(at(unit), to) < 0.2f, has_way);
        arrivals += has_way;
    }
    assert_in_range(arrivals, 5, 25);
}

static void a_lane_is_walked_at_the_unit_s_pace_through_slows_and_roots(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_ATTACKERS, west);
    game->motion->put_on_lane(game, unit, 0, 100);
    assert_near(game->motion->lane_progress(game, unit), 100, 0.01);
    assert_near(at(unit).y, 100, 20);
    game->buffs->apply(game, unit, &slow, NULL);
    arena_run(100);
    assert_near(game->motion->lane_progress(game, unit), 200, 4);
    game->buffs->apply(game, unit, &root, NULL);
    arena_run(100);
    assert_near(game->motion->lane_progress(game, unit), 200, 4);
    arena_run(385);
    assert_near(game->motion->lane_progress(game, unit), 970, 30);
    assert_int_equal(arena.snapshot->tally.leaks, 0);
    arena_run(30);
    assert_int_equal(arena.snapshot->tally.leaks, 1);
    assert_int_equal(arena.snapshot->tally.kills, 0);
}

static void a_push_stops_at_a_wall_and_a_leap_clears_it(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_DEFENDERS, west);
    game->motion->push(game, unit, cinder_vec(500, 0), 10);
    arena_run(10);
    assert_near(at(unit).x, WALL_WEST - 1, 0.1);
    game->motion->leap(game, unit, east, 20);
    arena_run(10);
    assert_near(at(unit).x, (WALL_WEST - 1 + east.x) / 2, 0.1);
    arena_run(10);
    assert_near(at(unit).x, east.x, 0);
    game->motion->teleport(game, unit, cinder_vec(WALL_WEST + 30, -500));
    assert_near(at(unit).x, WALL_WEST + CINDER_CELL_SIZE, 5);
    assert_near(at(unit).y, 0, 5);
}

static void a_pushed_lane_walker_takes_up_its_lane_again(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_ATTACKERS, west);
    game->motion->put_on_lane(game, unit, 0, 300);
    game->motion->push(game, unit, cinder_vec(100, 0), 10);
    arena_run(10);
    assert_near(game->motion->lane_progress(game, unit), 200, 5);
    arena_run(450);
    assert_int_equal(arena.snapshot->tally.leaks, 1);
}

static void a_follower_keeps_up_and_an_attachment_goes_with_its_parent(void **state) {
    (void)state;
    CinderUnit leader = arena_spawn(&walker, CINDER_DEFENDERS, west);
    CinderUnit follower = arena_spawn(&giant, CINDER_DEFENDERS, cinder_vec(50, 50));
    CinderUnit limb = arena_spawn(&walker, CINDER_DEFENDERS, east);
    game->units->attach(game, limb, leader, cinder_vec(10, -5));
    game->orders->follow(game, follower, leader, 60);
    game->orders->move(game, leader, east);
    arena_run(400);
    assert_near(cinder_distance(at(follower), at(leader)), 50, 25);
    game->motion->teleport(game, leader, west);
    game->orders->move(game, leader, cinder_add(at(leader), cinder_vec(30, 0)));
    arena_run(60);
    assert_near(cinder_distance(at(limb), cinder_add(at(leader), cinder_vec(10, -5))), 0, 0.01);
    game->orders->move(game, leader, cinder_add(at(leader), cinder_vec(0, 30)));
    arena_run(60);
    assert_near(cinder_distance(at(limb), cinder_add(at(leader), cinder_vec(5, 10))), 0, 0.01);
    game->combat->kill(game, leader, follower);
    arena_run(1);
    assert_false(game->units->alive(game, limb));
}

static void a_transformed_unit_keeps_its_handle_share_of_health_buffs_and_way(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_DEFENDERS, east);
    game->orders->move(game, unit, cinder_vec(1500, east.y));
    arena_run(1);
    game->combat->damage(game, unit, &(CinderDamage){.amount = 75});
    game->buffs->apply(game, unit, &slow, NULL);
    assert_true(game->units->transform(game, unit, &giant));
    arena_run(50);
    assert_ptr_equal(game->units->definition(game, unit), &giant);
    assert_near(game->units->health(game, unit), 100, 0);
    assert_near(at(unit).x, east.x + 100, 0.5);
}

static void changes_to_the_ground_elsewhere_do_not_slow_a_walker(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_DEFENDERS, east);
    game->orders->move(game, unit, cinder_vec(1500, east.y));
    for (int tick = 0; tick < 101; tick++) {
        if (tick % 2 == 0) {
            game->terrain->change(game, unit, west, 0, CINDER_WALKABLE);
        } else {
            game->terrain->restore(game, unit);
        }
        arena_run(1);
    }
    assert_near(at(unit).x, east.x + 200, 0.5);
}

static void a_leap_cannot_be_pushed_off_course(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_DEFENDERS, west);
    game->motion->leap(game, unit, east, 20);
    arena_run(10);
    assert_false(game->motion->push(game, unit, cinder_vec(0, 5), 1));
    arena_run(10);
    assert_near(at(unit).x, east.x, 0);
}

static void a_displaced_lane_walker_goes_back_round_the_wall(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&walker, CINDER_ATTACKERS, west);
    game->motion->put_on_lane(game, unit, 0, 600);
    game->motion->teleport(game, unit, west);
    for (int tick = 0; tick < 1000 && game->units->alive(game, unit); tick++) {
        assert_true(fabsf(at(unit).x - door().x) > 12 || fabsf(at(unit).y - door().y) < 20);
        arena_run(1);
    }
    assert_int_equal(arena.snapshot->tally.leaks, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, a_walker_goes_round_by_nearly_the_shortest_way_and_a_flier_straight),
        arena_test_from(start,
                        a_closed_door_leaves_the_nearest_reachable_spot_until_its_owner_goes),
        arena_test_from(start, in_any_maze_a_walker_arrives_exactly_when_there_is_a_way),
        arena_test_from(start, a_lane_is_walked_at_the_unit_s_pace_through_slows_and_roots),
        arena_test_from(start, a_push_stops_at_a_wall_and_a_leap_clears_it),
        arena_test_from(start, a_pushed_lane_walker_takes_up_its_lane_again),
        arena_test_from(start, a_follower_keeps_up_and_an_attachment_goes_with_its_parent),
        arena_test_from(start, a_transformed_unit_keeps_its_handle_share_of_health_buffs_and_way),
        arena_test_from(start, changes_to_the_ground_elsewhere_do_not_slow_a_walker),
        arena_test_from(start, a_leap_cannot_be_pushed_off_course),
        arena_test_from(start, a_displaced_lane_walker_goes_back_round_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
