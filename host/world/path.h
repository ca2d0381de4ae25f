/* Finding the way round obstacles. A walker keeps no path: it asks for the next corner, walks there
 * in a straight line and asks again, so a change to the ground never leaves it with a stale one. */
#ifndef WORLD_PATH_H
#define WORLD_PATH_H

#include "world/heap.h"
#include "world/reach.h"

typedef struct PathNode {
    uint32_t search; /* the one that last reached it; the rest is stale otherwise */
    uint32_t cost;
    uint8_t onward; /* the step that leads to the goal */
    bool settled;
} PathNode;

typedef struct Pathfinder {
    Reach reach;
    PathNode *nodes;
    uint32_t search;
    Heap frontier;
} Pathfinder;

void pathfinder_destroy(Pathfinder *finder);

/* Where to walk next to get to `to`, or as near as can be. That is `from` itself once there. */
CinderVec path_next_corner(Pathfinder *finder, const Terrain *terrain, CinderVec from,
                           CinderVec to);

/* Whether a walker can get from one point to the other in about `length` pixels or fewer. */
bool path_is_within(Pathfinder *finder, const Terrain *terrain, CinderVec from, CinderVec to,
                    float length);

#endif
