#include "world/world.h"

#include "world/block.h"
#include "world/effect.h"
#include "world/event.h"
#include "world/order.h"
#include "world/wake.h"

#define MAX_STORE 1000000000

/* The sides of the grids' squares, in pixels. It is the attackers who come in crowds. */
#define HORDE_SQUARE 64.0f
#define SPARSE_SQUARE 256.0f

static void *column_of(World *world, PoolId pool, uint32_t column) {
    return pool_row(&world->pools[pool], column, 0);
}

World *world_create(const WorldSetup *setup) {
    World *world = memory_new(1, sizeof *world);
    layout_initialise(&globals_layout, &world->now);
    world->now.random.state = setup->seed;
    world->now.difficulty = (int32_t)setup->difficulty;
    world->weather = weather_of(&setup->climate, setup->difficulty);
    world->pages = setup->pages;
    world->registry = setup->registry;
    world->definitions = setup->registry->definitions.items;
    world->gate.trail = setup->trail;
    world->gate.log = setup->log;

    for (int pool = 0; pool < POOL_COUNT; pool++) {
        pool_create(&world->pools[pool], setup->pages, &pool_shapes[pool]);
    }
    world->blocks = memory_new(setup->registry->definitions.count, sizeof(Pool *));
    world->units = column_of(world, POOL_UNITS, COLUMN_UNIT);
    world->alarms = column_of(world, POOL_UNITS, COLUMN_ALARM);
    world->actors = column_of(world, POOL_ACTORS, 0);
    world->buffs = column_of(world, POOL_BUFFS, 0);
    world->effects = column_of(world, POOL_EFFECTS, 0);
    world->victims = column_of(world, POOL_VICTIMS, 0);
    world->claims = column_of(world, POOL_CLAIMS, 0);
    world->holdings = column_of(world, POOL_HOLDINGS, 0);
    world->timers = column_of(world, POOL_TIMERS, 0);

    terrain_create(&world->terrain, setup->width, setup->height, setup->ground);
    for (int i = 0; i < TEAM_COUNT; i++) {
        float square = 1 << i == CINDER_ATTACKERS ? HORDE_SQUARE : SPARSE_SQUARE;
        grid_create(&world->grids[i], setup->pages, terrain_extent(&world->terrain), square,
                    world->units);
    }
    world->scratch.region = region_create(setup->pages, MAX_SCRATCH_BYTES);
    return world;
}

void world_destroy(World *world) {
    blocks_destroy(world);
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        pool_destroy(&world->pools[pool]);
    }
    lanes_destroy(&world->lanes);
    terrain_destroy(&world->terrain);
    for (int i = 0; i < TEAM_COUNT; i++) {
        grid_destroy(&world->grids[i]);
    }
    pathfinder_destroy(&world->pathfinder);
    region_destroy(&world->scratch.region);
    free(world->found.items);
    free(world->woken.items);
    free(world->departed_units.items);
    free(world->ended_effects.items);
    free(world->dropped_holdings.items);
    free(world->events.queue.items);
    free(world->events.timers.items);
    free(world);
}

void world_step(World *world) {
    world->now.tick++;
    world->gate.trail->tick = world->now.tick;

    wake_units(world);
    events_fire_timers(world);
    events_deliver(world);

    effects_step(world);
    events_deliver(world);
}

void world_settle(World *world) {
    events_deliver(world);
    units_free_departed(world);
    effects_free_ended(world);
    blocks_free_dropped(world);
    if (world->settled_revision != world->terrain.revision) {
        world->settled_revision = world->terrain.revision;
        orders_reconsider_routes(world);
    }
}

static bool add_to_store(int32_t *store, int32_t amount) {
    int64_t sum = (int64_t)*store + amount;
    if (sum < 0) {
        return false;
    }
    *store = sum > MAX_STORE ? MAX_STORE : (int32_t)sum;
    return true;
}

bool world_add_gold(World *world, int32_t amount) {
    return add_to_store(&world->now.gold, amount);
}

bool world_add_wood(World *world, int32_t amount) {
    return add_to_store(&world->now.wood, amount);
}
