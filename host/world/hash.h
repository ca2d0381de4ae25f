/* The hash of a match's state. It covers declared fields by name and definitions by id, so it does
 * not change with the order of either, with padding, or with anything derived. */
#ifndef WORLD_HASH_H
#define WORLD_HASH_H

#include "world/world.h"

uint64_t world_hash(const World *world);

/* For a mode's own state. */
uint64_t world_hash_row(const World *world, const Layout *layout, const void *row);

#endif
