/* The shapes of the lanes, which never change in a match. */
#ifndef WORLD_LANES_H
#define WORLD_LANES_H

#include <cinder/vec.h>

#include "base/memory.h"

typedef struct Waypoint {
    CinderVec at;
    CinderVec sideways; /* a unit vector across the lane */
    float progress;     /* pixels from the lane's start */
} Waypoint;

typedef struct Lane {
    Waypoint *waypoints;
    int32_t count;
    float spread;
    float length;
} Lane;

typedef LIST(Lane) Lanes;

/* `points` are at least two, and no two in a row are the same. */
void lanes_add(Lanes *lanes, const CinderVec *points, uint32_t count, float spread);
void lanes_destroy(Lanes *lanes);

static inline CinderVec lane_waypoint(const Lane *lane, int32_t waypoint, float across) {
    const Waypoint *point = &lane->waypoints[waypoint];
    return cinder_add(point->at, cinder_scale(point->sideways, across));
}

/* The waypoint that a walker is making for, so far along: from 1 to the last. */
int32_t lane_next_waypoint(const Lane *lane, float progress);

CinderVec lane_point(const Lane *lane, float progress, float across);

/* The way that the stretch which ends at `waypoint` runs. */
static inline CinderVec lane_heading(const Lane *lane, int32_t waypoint) {
    return cinder_direction(lane->waypoints[waypoint - 1].at, lane->waypoints[waypoint].at);
}

/* How far along its middle comes nearest to a point. */
float lane_nearest(const Lane *lane, CinderVec at);

/* How far along a point is, judged by the stretch that ends at `waypoint`. */
float lane_progress(const Lane *lane, int32_t waypoint, float across, CinderVec at);

#endif
