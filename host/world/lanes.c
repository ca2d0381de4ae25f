#include "world/lanes.h"

#include "base/maths.h"

void lanes_add(Lanes *lanes, const CinderVec *points, uint32_t count, float spread) {
    Lane lane = {.waypoints = memory_new(count, sizeof(Waypoint)),
                 .count = (int32_t)count,
                 .spread = spread};
    for (uint32_t i = 0; i < count; i++) {
        CinderVec none = {0, 0};
        CinderVec in = i > 0 ? cinder_direction(points[i - 1], points[i]) : none;
        CinderVec out = i + 1 < count ? cinder_direction(points[i], points[i + 1]) : none;
        CinderVec along = cinder_direction(none, cinder_add(in, out));
        lane.length += i > 0 ? cinder_distance(points[i - 1], points[i]) : 0;
        lane.waypoints[i] = (Waypoint){points[i], cinder_vec(-along.y, along.x), lane.length};
    }
    LIST_PUSH(*lanes, lane);
}

void lanes_destroy(Lanes *lanes) {
    for (uint32_t i = 0; i < lanes->count; i++) {
        free(lanes->items[i].waypoints);
    }
    free(lanes->items);
}

int32_t lane_next_waypoint(const Lane *lane, float progress) {
    int32_t low = 1;
    int32_t high = lane->count - 1;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (lane->waypoints[middle].progress > progress) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

CinderVec lane_point(const Lane *lane, float progress, float across) {
    int32_t next = lane_next_waypoint(lane, progress);
    float start = lane->waypoints[next - 1].progress;
    float share = clamp_float((progress - start) / (lane->waypoints[next].progress - start), 0, 1);
    CinderVec from = lane_waypoint(lane, next - 1, across);
    CinderVec to = lane_waypoint(lane, next, across);
    return cinder_add(from, cinder_scale(cinder_sub(to, from), share));
}

float lane_progress(const Lane *lane, int32_t waypoint, float across, CinderVec at) {
    CinderVec from = lane_waypoint(lane, waypoint - 1, across);
    CinderVec stretch = cinder_sub(lane_waypoint(lane, waypoint, across), from);
    float share = cinder_dot(cinder_sub(at, from), stretch) / cinder_dot(stretch, stretch);
    float start = lane->waypoints[waypoint - 1].progress;
    return start + (lane->waypoints[waypoint].progress - start) * clamp_float(share, 0, 1);
}

float lane_nearest(const Lane *lane, CinderVec at) {
    float nearest = 0;
    float least = INFINITY;
    for (int32_t waypoint = 1; waypoint < lane->count; waypoint++) {
        float progress = lane_progress(lane, waypoint, 0, at);
        float distance = distance_squared(at, lane_point(lane, progress, 0));
        if (distance < least) {
            nearest = progress;
            least = distance;
        }
    }
    return nearest;
}
