/* The ground: a grid of square cells, which a plugin may change for as long as a unit lives. That
 * unit's look is the look of the change: see CINDER_FLAT.
 *
 * A cell that `change` or a CINDER_BARRIER closes is barred. Whoever meets one on a lane:
 * - goes round, if that is at most CINDER_MAX_DETOUR pixels further;
 * - or else attacks the barrier, and climbs over if it is still held after CINDER_BREACH_TICKS;
 * - or, with no attack that can reach a hostile barrier there, climbs after CINDER_CLIMB_TICKS.
 * One that is ordered to attack or follow goes round however far it is, and with no way round does
 * the same as these. So nothing is shut out for ever. Flyers pass over.
 */
#ifndef CINDER_TERRAIN_H
#define CINDER_TERRAIN_H

#include "vec.h"

#define CINDER_CELL_SIZE 32

#define CINDER_MAX_DETOUR 96
#define CINDER_BREACH_TICKS (20 * CINDER_TICKS_PER_SECOND)
#define CINDER_CLIMB_TICKS (3 * CINDER_TICKS_PER_SECOND)

enum {
    CINDER_WALKABLE = 1 << 0,
    CINDER_BUILDABLE = 1 << 1,
    CINDER_GROUND_FLAGS = CINDER_WALKABLE | CINDER_BUILDABLE,
    CINDER_SLIPPERY = 1 << 2 /* ice, which is the map's own and cannot be changed */
};

/* The middle of the cell under a point. */
static inline CinderVec cinder_cell_middle(CinderVec at) {
    return cinder_vec((floorf(at.x / CINDER_CELL_SIZE) + 0.5f) * CINDER_CELL_SIZE,
                      (floorf(at.y / CINDER_CELL_SIZE) + 0.5f) * CINDER_CELL_SIZE);
}

typedef struct CinderTerrainApi {
    uint32_t size;

    /* The map's width and height in pixels. */
    CinderVec (*extent)(CinderGame *game);
    /* The flags of the cell under a point; 0 off the map. */
    uint32_t (*ground)(CinderGame *game, CinderVec at);
    /* Whether a walker could get from one point to the other. */
    bool (*reachable)(CinderGame *game, CinderVec from, CinderVec to);

    /* Gives the cell under a point the flags in `opens` and takes those in `closes`, until `owner`
     * dies, leaves or restores it. Where changes disagree, closing wins. */
    bool (*change)(CinderGame *game, CinderUnit owner, CinderVec at, uint32_t opens,
                   uint32_t closes);
    /* Undoes every change that the unit owns, at once. Death and removal do so only when listeners
     * have heard of them. */
    bool (*restore)(CinderGame *game, CinderUnit owner);
} CinderTerrainApi;

#endif
