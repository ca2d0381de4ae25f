/* The ground: a grid of square cells, which a plugin may change for as long as a unit lives. */
#ifndef CINDER_TERRAIN_H
#define CINDER_TERRAIN_H

#include "types.h"

#define CINDER_CELL_SIZE 32

enum {
    CINDER_WALKABLE = 1 << 0,
    CINDER_BUILDABLE = 1 << 1,
    CINDER_GROUND_FLAGS = CINDER_WALKABLE | CINDER_BUILDABLE,
    CINDER_SLIPPERY = 1 << 2 /* ice, which is the map's own and cannot be changed */
};

typedef struct CinderTerrainApi {
    uint32_t size;

    /* The map's width and height in pixels. */
    CinderVec (*extent)(CinderGame *game);
    /* The flags of the cell under a point; 0 off the map. */
    uint32_t (*ground)(CinderGame *game, CinderVec at);
    /* Whether a walker could get from one point to the other. */
    bool (*reachable)(CinderGame *game, CinderVec from, CinderVec to);

    /* Gives the cell under a point the flags in `opens` and takes those in `closes`, until `owner`
     * dies, leaves or restores it. Where changes disagree, closing wins. Lanes are not rerouted. */
    bool (*change)(CinderGame *game, CinderUnit owner, CinderVec at, uint32_t opens,
                   uint32_t closes);
    /* Undoes every change that the unit owns. */
    bool (*restore)(CinderGame *game, CinderUnit owner);
} CinderTerrainApi;

#endif
