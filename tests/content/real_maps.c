/* The bundled map, and maps that Tiled itself wrote. */
#include "content/sample.h"

#include <cinder/vec.h>

#define TILED_FILES SOURCE_DIR "/../shared/files/tiled"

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

/* None was drawn for this game, so each is refused, and must be for the right reason. */
static void other_peoples_maps_are_told_what_they_lack(void **state) {
    (void)state;
    static const char *const verdicts[][2] = {
        {"city/example-city.json", "unknown class"},
        {"list-properties/list-properties.tmj", "it has no lanes"},
        {"title/title.json", "it has no lanes"},
        {"zstd/layer_tests/b64_zstd/map.json", "it has no lanes"},
        {"many-layers/map-with-many-layers.tmj", "templates are not read"},
        {"infinite-csv/test-maps/infinite_test.json", "an infinite map"},
        {"staggered/isometric_staggered_grass_and_water.json", "the layout is staggered"},
    };
    if (!folder_exists(TILED_FILES)) {
        print_message("skipped: there is no %s\n", TILED_FILES);
        skip();
    }
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        Map map;
        Error error;
        assert_false(map_read(path_join(TILED_FILES, verdicts[i][0]).text, &map, &error));
        assert_contains(error.text, verdicts[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forests_lanes_can_be_walked_and_not_built_on),
        cmocka_unit_test(other_peoples_maps_are_told_what_they_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
