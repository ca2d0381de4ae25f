/* The bundled map. */
#include "content/sample.h"

#include <cinder/vec.h>

static uint8_t ground_at(const Battlefield *field, CinderVec at) {
    return field
        ->ground[(int)at.y / CINDER_CELL_SIZE * field->width + (int)at.x / CINDER_CELL_SIZE];
}

static void assert_is_road(const Battlefield *field, CinderVec from, CinderVec to) {
    for (int step = 0; (float)step < cinder_distance(from, to); step++) {
        assert_int_equal(ground_at(field, cinder_toward(from, to, (float)step)), CINDER_WALKABLE);
    }
}

static void the_forests_lanes_can_be_walked_and_not_built_on(void **state) {
    (void)state;
    Map map;
    Error error;
    assert_true(map_read(SOURCE_DIR "/assets/maps/forest/forest.tmj", &map, &error));
    const Battlefield *field = map.battlefield;
    assert_int_equal(field->lane_count, 2);
    for (uint32_t i = 0; i < field->lane_count; i++) {
        const CinderVec *points = &field->points[field->lanes[i].first_point];
        for (uint32_t k = 1; k < field->lanes[i].point_count; k++) {
            assert_is_road(field, points[k - 1], points[k]);
        }
    }
    map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forests_lanes_can_be_walked_and_not_built_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
