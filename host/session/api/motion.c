#include "session/call.h"

#include "world/motion.h"
#include "world/order.h"
#include "world/resolve.h"

/* Brings `to` as near as a boss's resolve demands. Returns false if it does not move at all. */
static bool gives_way(World *world, Unit *unit, CinderVec *to, int32_t *ticks) {
    if (!resolve_resists(world, unit)) {
        return true;
    }
    CinderVec at = unit_position(world, unit);
    CinderVec offset = cinder_sub(*to, at);
    bool moves = resolve_limit_move(world, unit, &offset, ticks);
    *to = cinder_add(at, offset);
    return moves;
}

static bool teleport_toward(World *world, Unit *unit, CinderVec to) {
    int32_t ticks = 0;
    bool moves = gives_way(world, unit, &to, &ticks);
    if (moves) {
        motion_teleport(world, unit, to);
    }
    return moves;
}

static bool teleport(CinderGame *game, CinderUnit handle, CinderVec to) {
    Call call = call_to_change(game, "motion->teleport");
    check_vec(&call, "to", to);
    Unit *unit = take_living(&call, handle);
    return call.ok && teleport_toward(call.world, unit, to);
}

static bool leap(CinderGame *game, CinderUnit handle, CinderVec to, int32_t ticks) {
    Call call = call_to_change(game, "motion->leap");
    check_vec(&call, "to", to);
    check_ticks(&call, "ticks", ticks);
    Unit *unit = take_living(&call, handle);
    if (!call.ok || !gives_way(call.world, unit, &to, &ticks)) {
        return false;
    }
    motion_leap(call.world, unit, to, ticks);
    return true;
}

static bool push(CinderGame *game, CinderUnit handle, CinderVec offset, int32_t ticks) {
    Call call = call_to_change(game, "motion->push");
    check_vec(&call, "offset", offset);
    check_ticks(&call, "ticks", ticks);
    Unit *unit = take_living(&call, handle);
    if (!call.ok || unit->flags & CINDER_STRUCTURE || unit->gait == GAIT_LEAPING ||
        !resolve_limit_move(call.world, unit, &offset, &ticks)) {
        return false;
    }
    motion_push(call.world, unit, offset, ticks);
    return true;
}

static int32_t lane_count(CinderGame *game) {
    return (int32_t)call_to_read(game, "motion->lane_count").world->lanes.count;
}

static float lane_length(CinderGame *game, int32_t lane) {
    Call call = call_to_read(game, "motion->lane_length");
    check_lane(&call, lane);
    return call.ok ? call.world->lanes.items[lane].length : 0;
}

static float nearest_progress(CinderGame *game, int32_t lane, CinderVec point) {
    Call call = call_to_read(game, "motion->lane_nearest");
    check_lane(&call, lane);
    check_vec(&call, "point", point);
    return call.ok ? lane_nearest(&call.world->lanes.items[lane], point) : 0;
}

static int32_t lane_of(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "motion->lane");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? unit->lane : CINDER_NO_LANE;
}

static float progress_of(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "motion->lane_progress");
    const Unit *unit = take_unit(&call, handle);
    bool has_lane = call.ok && unit->lane != CINDER_NO_LANE;
    return has_lane ? motion_lane_progress(call.world, unit) : 0;
}

static bool put_on_lane(CinderGame *game, CinderUnit handle, int32_t lane, float progress) {
    Call call = call_to_change(game, "motion->put_on_lane");
    Unit *unit = take_living(&call, handle);
    check_lane_walk(&call, unit, lane, progress);
    if (call.ok && resolve_resists(call.world, unit)) {
        CinderVec to = lane_point(&call.world->lanes.items[lane], progress, unit->across);
        return teleport_toward(call.world, unit, to);
    }
    if (call.ok) {
        order_walk_lane(call.world, unit, lane, progress);
    }
    return call.ok;
}

const CinderMotionApi motion_api = {
    .size = sizeof motion_api,
    .teleport = teleport,
    .leap = leap,
    .push = push,
    .lane_count = lane_count,
    .lane_length = lane_length,
    .lane_nearest = nearest_progress,
    .lane = lane_of,
    .lane_progress = progress_of,
    .put_on_lane = put_on_lane,
};
