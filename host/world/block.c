#include "world/block.h"

Pool *block_pool(World *world, DefId type) {
    if (!world->blocks[type]) {
        const Layout *layout = &world->definitions[type].state.layout;
        uint32_t room = MAX_BLOCK_POOL_BYTES / layout->size;
        PoolShape shape = {
            .name = world->definitions[type].id,
            .limit = room < MAX_HOLDINGS ? room : MAX_HOLDINGS,
            .column_count = 2,
            .layouts = {[COLUMN_HEADER] = &block_header_layout, [COLUMN_BLOCK] = layout},
        };
        world->blocks[type] = memory_new(1, sizeof(Pool));
        pool_create(world->blocks[type], world->pages, &shape);
    }
    return world->blocks[type];
}

void *block_find(const World *world, uint32_t holdings, DefId type) {
    for (uint32_t row = holdings; row; row = world->holdings[row].next) {
        if (world->holdings[row].type == type) {
            return pool_row(world->blocks[type], COLUMN_BLOCK, world->holdings[row].block);
        }
    }
    return NULL;
}

void *block_get(World *world, uint32_t *holdings, DefId type) {
    void *found = block_find(world, *holdings, type);
    if (found) {
        return found;
    }
    Pool *pool = block_pool(world, type);
    uint32_t block = pool_add(pool);
    uint32_t row = block ? pool_add(&world->pools[POOL_HOLDINGS]) : 0;
    if (!row) {
        if (block) {
            pool_remove(pool, block);
        }
        return NULL;
    }
    Holding *holding = &world->holdings[row];
    holding->next = *holdings;
    holding->type = type;
    holding->block = block;
    *holdings = row;
    return pool_row(pool, COLUMN_BLOCK, block);
}

void blocks_drop(World *world, uint32_t holdings) {
    for (uint32_t row = holdings; row; row = world->holdings[row].next) {
        LIST_PUSH(world->dropped_holdings, row);
    }
}

void blocks_free_dropped(World *world) {
    for (uint32_t i = 0; i < world->dropped_holdings.count; i++) {
        uint32_t row = world->dropped_holdings.items[i];
        pool_remove(world->blocks[world->holdings[row].type], world->holdings[row].block);
        pool_remove(&world->pools[POOL_HOLDINGS], row);
    }
    world->dropped_holdings.count = 0;
}

void blocks_destroy(World *world) {
    for (uint32_t id = 0; id < world->registry->definitions.count; id++) {
        if (world->blocks[id]) {
            pool_destroy(world->blocks[id]);
            free(world->blocks[id]);
        }
    }
    free(world->blocks);
}
