/* Moving a unit other than by its own steps, and lanes: the paths that waves walk.
 *
 * A boss gives way only so far: see boss.h.
 */
#ifndef CINDER_MOTION_H
#define CINDER_MOTION_H

#include "types.h"

#define CINDER_NO_LANE (-1)

typedef struct CinderMotionApi {
    uint32_t size;

    /* Puts it at a point at once, or at the nearest place that it could have walked to. */
    bool (*teleport)(CinderGame *game, CinderUnit unit, CinderVec to);
    /* Carries it there over `ticks`, above any obstacle. It lands where `teleport` would. */
    bool (*leap)(CinderGame *game, CinderUnit unit, CinderVec to, int32_t ticks);
    /* Slides it by `offset` over `ticks`, stopping at the first obstacle. Serves for dashes too.
     * Returns false, quietly, for a structure or a unit in mid-leap. */
    bool (*push)(CinderGame *game, CinderUnit unit, CinderVec offset, int32_t ticks);

    /* Lanes are numbered from 0. */
    int32_t (*lane_count)(CinderGame *game);
    float (*lane_length)(CinderGame *game, int32_t lane);
    /* How many pixels along a lane it comes nearest to a point. */
    float (*lane_nearest)(CinderGame *game, int32_t lane, CinderVec point);
    /* The lane that it was last put on, or CINDER_NO_LANE. */
    int32_t (*lane)(CinderGame *game, CinderUnit unit);
    /* How many pixels along that lane it is. */
    float (*lane_progress)(CinderGame *game, CinderUnit unit);
    /* Puts it `progress` pixels along a lane, and orders it to walk the rest. It keeps its place
     * across the lane's width, which is drawn at random when it first joins one. */
    bool (*put_on_lane)(CinderGame *game, CinderUnit unit, int32_t lane, float progress);
} CinderMotionApi;

#endif
