/* Which places a walker can get between. All of it is derived from the terrain, when first asked.
 */
#ifndef WORLD_REACH_H
#define WORLD_REACH_H

#include "world/terrain.h"

typedef struct Reach {
    uint32_t *islands; /* cells that are joined share a number; closed ones have 0 */
    uint32_t revision; /* of the terrain that they were made from */
} Reach;

void reach_destroy(Reach *reach);

bool reach_joins(Reach *reach, const Terrain *terrain, CinderVec from, CinderVec to);

/* The open point nearest to `at`; `at` itself, brought onto the map, if no cell is open. */
CinderVec reach_nearest_open(Reach *reach, const Terrain *terrain, CinderVec at);

/* The point nearest to `to` that a walker at `from` can get to. */
CinderVec reach_nearest(Reach *reach, const Terrain *terrain, CinderVec from, CinderVec to);

#endif
