#include "workshop/staging.h"

#include "base/maths.h"

#define MEETING_DISTANCE 400.0f /* pixels along the lane */

static CinderVec point_along(const Battlefield *field, const LaneSpec *lane, float distance) {
    const CinderVec *points = &field->points[lane->first_point];
    for (uint32_t i = 1; i < lane->point_count; i++) {
        float length = cinder_distance(points[i - 1], points[i]);
        if (distance <= length) {
            CinderVec way = cinder_direction(points[i - 1], points[i]);
            return cinder_add(points[i - 1], cinder_scale(way, distance));
        }
        distance -= length;
    }
    return points[lane->point_count - 1];
}

void staging_arrange(const Manifest *plugin, Battlefield *field) {
    bool attacks = plugin->kind == PLUGIN_BOSS || plugin->kind == PLUGIN_HORDE;
    if (attacks && field->wave_count > 0 && field->waves[0].group_count > 0) {
        for (uint32_t i = 0; i < field->waves[0].group_count; i++) {
            field->groups[field->waves[0].first_group + i].lane = 0;
        }
        field->hero_start = point_along(field, &field->lanes[0], MEETING_DISTANCE);
    } else if (plugin->kind == PLUGIN_ITEMS) {
        field->shop_count = 1;
        text_copy(field->shops[0], sizeof field->shops[0], plugin->id);
    }
}
