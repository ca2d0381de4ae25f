/* Plugins' state blocks. Each state definition has a pool of its own between guard pages, and each
 * holder a list of the blocks that it has. */
#ifndef WORLD_BLOCK_H
#define WORLD_BLOCK_H

#include "world/world.h"

#define MAX_BLOCK_POOL_BYTES (256 << 20) /* for the blocks of one definition */

enum {
    COLUMN_HEADER,
    COLUMN_BLOCK
};

/* Makes it if need be. */
Pool *block_pool(World *world, DefId type);

/* NULL if the holder has none yet. */
void *block_find(const World *world, uint32_t holdings, DefId type);

/* Makes one if need be. NULL if there is no room. */
void *block_get(World *world, uint32_t *holdings, DefId type);

/* A holder's blocks stay where they are until the tick settles: a callback may be using one. */
void blocks_drop(World *world, uint32_t holdings);
void blocks_free_dropped(World *world);

void blocks_destroy(World *world);

#endif
