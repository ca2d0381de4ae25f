/* The yard, with a test's changes. The session trusts a battlefield, so they are checked here. */
#include <string.h>

#include "content/map.h"
#include "tester/tester.h"

static bool is_given(CinderVec point) {
    return point.x != 0 || point.y != 0;
}

static CinderVec on_the_yard(const char *field, CinderVec point) {
    const float width = YARD_COLUMNS * CINDER_CELL_SIZE;
    const float height = YARD_ROWS * CINDER_CELL_SIZE;
    if (!(point.x >= 0 && point.x < width && point.y >= 0 && point.y < height)) {
        fail_test("`%s` is at %g, %g, and the yard is %g by %g", field, (double)point.x,
                  (double)point.y, (double)width, (double)height);
    }
    return point;
}

static void add_lane_point(Battlefield *field, CinderVec point) {
    uint32_t count = field->point_count;
    if (count > 0 && cinder_distance(field->points[count - 1], point) < 1) {
        fail_test("two points of the lane in a row are the same; it ends at the objective unasked");
    }
    field->points[count] = on_the_yard("lane", point);
    field->lanes[0].point_count = field->point_count = count + 1;
}

static void lay_lane(const CinderVec corners[TEST_MAX_LISTED], Battlefield *field) {
    field->point_count = 0;
    add_lane_point(field, is_given(corners[0]) ? corners[0] : TEST_LANE_START);
    for (uint32_t i = 1; i < TEST_MAX_LISTED && is_given(corners[i]); i++) {
        add_lane_point(field, corners[i]);
    }
    add_lane_point(field, field->objective);
}

/* Each cell whose middle is inside it. */
static void close_ground(TestRectangle area, Battlefield *field) {
    for (int32_t row = 0; row < field->height; row++) {
        for (int32_t column = 0; column < field->width; column++) {
            float x = ((float)column + 0.5f) * CINDER_CELL_SIZE;
            float y = ((float)row + 0.5f) * CINDER_CELL_SIZE;
            if (x >= area.top_left.x && x <= area.bottom_right.x && y >= area.top_left.y &&
                y <= area.bottom_right.y) {
                field->ground[row * field->width + column] = 0;
            }
        }
    }
}

static bool is_listed(const CinderDef *const *definitions, const char *id) {
    for (; definitions && *definitions; definitions++) {
        if ((*definitions)->id && text_equal((*definitions)->id, id)) {
            return true;
        }
    }
    return false;
}

static void add_wave(const TestMatch *match, const TestWave *wave, Battlefield *field) {
    WaveGroup group = {.count = wave->count ? wave->count : 1, .gap = wave->gap, .strength = 1};
    if (group.count < 0 || group.count > MAX_GROUP_COUNT || wave->gap < 0 || wave->lead_in < 0 ||
        wave->lead_in > CINDER_MAX_TICKS || !wave_group_ends_in_time(&group)) {
        fail_test("the wave of %s needs a count of at most %d, and times from 0 to a day",
                  wave->unit, MAX_GROUP_COUNT);
    }
    if (strchr(wave->unit, '/')) {
        text_copy(group.unit, sizeof group.unit, wave->unit);
    } else {
        bool is_own =
            is_listed(stock_definitions, wave->unit) || is_listed(match->definitions, wave->unit);
        text_format(group.unit, sizeof group.unit, "%s/%s",
                    is_own ? TESTS_ID : tester.trial->subject.id, wave->unit);
    }
    field->waves[field->wave_count++] =
        (Wave){.lead_in = wave->lead_in, .first_group = field->group_count, .group_count = 1};
    field->groups[field->group_count++] = group;
}

bool changes_the_yard(const TestMatch *match) {
    return is_given(match->hero_start) || is_given(match->objective) || is_given(match->lane[0]) ||
           is_given(match->closed[0].bottom_right) || match->waves[0].unit;
}

void lay_yard(const TestMatch *match, Battlefield *field) {
    rig_lay_yard(field);
    if (is_given(match->hero_start)) {
        field->hero_start = on_the_yard("hero_start", match->hero_start);
    }
    if (is_given(match->objective)) {
        field->objective = on_the_yard("objective", match->objective);
    }
    lay_lane(match->lane, field);
    for (uint32_t i = 0; i < TEST_MAX_LISTED && is_given(match->closed[i].bottom_right); i++) {
        close_ground(match->closed[i], field);
    }
    for (uint32_t i = 0; i < TEST_MAX_LISTED && match->waves[i].unit; i++) {
        add_wave(match, &match->waves[i], field);
    }
}
