/* Maps that must be read, and what they must mean. */
#include "content/sample.h"

#include <cinder/vec.h>

#define GRASS (CINDER_WALKABLE | CINDER_BUILDABLE)
#define ROAD CINDER_WALKABLE

static void one_tile_is_one_cell_whatever_its_size(void **state) {
    (void)state;
    Map map = sample_read(sample_new());
    const Battlefield *field = map.battlefield;
    assert_string_equal(map.name, "glade");
    assert_int_equal(field->width, 8);
    assert_int_equal(field->height, 2);
    assert_point(field->objective, 16, 48);
    assert_point(field->hero_start, 16, 16);
    assert_int_equal(field->lane_count, 1);
    assert_int_equal(field->lanes[0].point_count, 2);
    assert_point(field->points[0], 240, 48);
    assert_point(field->points[1], 32, 48);

    const uint8_t ground[] = {GRASS, GRASS, GRASS, GRASS, GRASS, 0, 0, 0, ROAD};
    assert_memory_equal(field->ground, ground, sizeof ground);
    const Tileset *set = &map.tilesets.items[0];
    assert_contains(set->problem.text, scratch_path("ground.png").text);
    assert_int_equal(set->columns, 2);
    assert_int_equal(set->margin, 1);
    assert_int_equal(set->spacing, 2);
    map_free(&map);
}

static void every_encoding_gives_the_same_tiles(void **state) {
    (void)state;
    static const char *const encodings[][3] = {
        {"'csv'", "''", "[2147483649,1,1,1,1,3,4,1073741824, 2,2,2,2,2,2,2,2]"},
        {"'base64'", "''",
         "'AQAAgAEAAAABAAAAAQAAAAEAAAADAAAABAAAAAAAAAAC\\n"
         "AAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAA=='"},
        {"'base64'", "'zlib'", "'eJxjZGBoYGRgYEDGzEDMwgABTAQwACIcAJ0='"},
        {"'base64'", "'gzip'", "'H4sIAAAAAAACA2NkYGhgZGBgQMbMQMzCAAFMBDAAkrVH9EAAAAA='"},
        {"'base64'", "'zstd'", "'KLUv/QRYxQAAeAEAAIABAAAAAwAAAAQAAgMQAjfBUOa4/bTqig=='"},
    };
    const uint32_t tiles[SAMPLE_CELLS] = {
        1 | TILE_FLIPPED_ACROSS, 1, 1, 1, 1, 3, 4, 0, 2, 2, 2, 2, 2, 2, 2, 2};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        Sample sample = sample_new();
        edit(sample.map, "layers/0/encoding", encodings[i][0]);
        edit(sample.map, "layers/0/compression", encodings[i][1]);
        edit(sample.map, "layers/0/data", encodings[i][2]);
        Map map = sample_read(sample);
        assert_memory_equal(map.layers.items[0].tiles, tiles, sizeof tiles);
        assert_int_equal(map.battlefield->ground[0], GRASS);
        map_free(&map);
    }
}

static void the_highest_tile_with_a_property_decides_even_if_hidden(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "layers/+",
         "{'type': 'group', 'visible': false, 'layers': ["
         "{'type': 'tilelayer', 'data': [0,2,3,4,0,2,0,0, 0,0,0,0,0,0,0,0]}]}");
    edit(sample.map, "layers/+", "{'type': 'imagelayer', 'image': 'sketch.png'}");
    Map map = sample_read(sample);
    const uint8_t ground[] = {GRASS, ROAD, 0, GRASS, GRASS, ROAD};
    assert_memory_equal(map.battlefield->ground, ground, sizeof ground);
    assert_int_equal(map.layers.count, 1);
    map_free(&map);
}

static void an_external_tileset_finds_its_picture_beside_itself(void **state) {
    (void)state;
    Sample sample = sample_new();
    save_json("sets/more.tsj", member_at(sample.map, "tilesets/0"));
    edit(sample.map, "tilesets/+", "{'firstgid': 5, 'name': 'a collection, unused', 'tiles': []}");
    edit(sample.map, "tilesets/+", "{'firstgid': 11, 'source': 'sets/more.tsj'}");
    edit(sample.map, "layers/0/data/1", "12");
    Map map = sample_read(sample);
    assert_int_equal(map.tilesets.count, 2);
    assert_int_equal(map.tilesets.items[1].first_id, 11);
    assert_contains(map.tilesets.items[1].problem.text, scratch_path("sets/ground.png").text);
    assert_int_equal(map.battlefield->ground[1], ROAD);
    map_free(&map);
}

static void props_follow_their_groups_and_may_block(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "layers/+",
         "{'type': 'group', 'offsetx': 16, 'properties': [{'name': 'blocks', 'value': true}],"
         " 'layers': [{'type': 'objectgroup', 'offsety': 5, 'objects': ["
         "  {'name': 'oak', 'type': 'prop', 'point': true, 'x': 8, 'y': 0},"
         "  {'name': 'bush', 'type': 'prop', 'point': true, 'x': 24, 'y': 0,"
         "   'properties': [{'name': 'blocks', 'value': false}]},"
         "  {'name': 'rock', 'type': 'prop', 'point': true, 'x': 40, 'y': 0, 'visible': false},"
         "  {'name': 'A note to myself', 'type': '', 'x': -500, 'y': 0}]}]}");
    Map map = sample_read(sample);
    assert_int_equal(map.props.count, 2);
    assert_string_equal(map.props.items[0].look, "oak");
    assert_point(map.props.items[0].at, 48, 16);
    const uint8_t ground[] = {GRASS, 0, GRASS, GRASS};
    assert_memory_equal(map.battlefield->ground, ground, sizeof ground);
    map_free(&map);
}

static void classes_and_properties_are_read_in_any_letter_case(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "layers/1/objects/0/type", NULL);
    edit(sample.map, "layers/1/objects/0/class", "'Lane'");
    edit(sample.map, "layers/1/objects/0/properties", "[{'name': 'SPREAD', 'value': 7.5}]");
    edit(sample.map, "properties/+", "{'name': 'Name', 'value': 'For\\u00eat 100%s'}");
    edit(sample.map, "properties/+", "{'name': 'Music', 'value': 'deep-wood'}");
    Map map = sample_read(sample);
    assert_string_equal(map.music, "deep-wood");
    assert_float_equal(map.battlefield->lanes[0].spread, 7.5f, 0);
    assert_string_equal(map.name, "For\xc3\xaat 100%s");
    map_free(&map);
}

static void a_lane_is_rotated_tidied_and_kept_on_the_map(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "layers/1/objects/0/x", "128");
    edit(sample.map, "layers/1/objects/0/rotation", "90");
    edit(sample.map, "layers/1/objects/0/polyline",
         "[{'x': 0, 'y': 0}, {'x': 0, 'y': 112}, {'x': 0, 'y': 112}]");
    Map map = sample_read(sample);
    assert_int_equal(map.battlefield->point_count, 2);
    assert_point(map.battlefield->points[0], 255, 48);
    assert_point(map.battlefield->points[1], 32, 48);
    map_free(&map);
}

static Map read_with_grove(const char *shape, const char *properties) {
    char object[512];
    text_format(object, sizeof object, "{'type': 'grove', %s, 'properties': [%s]}", shape,
                properties);
    Sample sample = sample_new();
    edit(sample.map, "layers/1/objects/+", object);
    return sample_read(sample);
}

static void a_grove_keeps_its_kinds_and_its_rules(void **state) {
    (void)state;
    Map map = read_with_grove("'x': -16, 'y': 0, 'width': 32, 'height': 10",
                              "{'name': 'kinds', 'value': ' oak 3,pine  2 , dead-tree,'},"
                              "{'name': 'gap', 'value': 20}, {'name': 'count', 'value': 5},"
                              "{'name': 'on', 'value': 'Any Grass, road'}");
    const Grove *grove = &map.groves.items[0];
    assert_int_equal(grove->kinds.count, 3);
    assert_string_equal(grove->kinds.items[1].look, "pine");
    assert_int_equal(grove->kinds.items[1].share, 2);
    assert_string_equal(grove->kinds.items[2].look, "dead-tree");
    assert_int_equal(grove->kinds.items[2].share, 1);
    assert_float_equal(grove->gap, 20, 0);
    assert_int_equal(grove->count, 5);
    assert_true(grove->on_any_ground);
    assert_string_equal(grove->on, "grass road");
    assert_int_equal(grove->corners.count, 4);
    assert_point(grove->corners.items[2], -32, 0);
    assert_point(grove->corners.items[0], 32, 32);
    map_free(&map);
}

static void a_grove_of_any_shape_becomes_a_polygon(void **state) {
    (void)state;
    const char *oaks = "{'name': 'kinds', 'value': 'oak'}";
    Map map = read_with_grove("'x': 0, 'y': 0, 'width': 32, 'height': 20, 'ellipse': true", oaks);
    const Grove *grove = &map.groves.items[0];
    assert_int_equal(grove->count, MAX_PROPS);
    assert_false(grove->on_any_ground);
    assert_true(grove->corners.count > 8);
    for (uint32_t i = 0; i < grove->corners.count; i++) {
        assert_float_equal(cinder_distance(grove->corners.items[i], cinder_vec(32, 32)), 32, 0.1f);
    }
    map_free(&map);

    map = read_with_grove("'x': 16, 'y': 0, 'rotation': 90, 'polygon': [{'x': 0, 'y': 0},"
                          "{'x': 10, 'y': 0}, {'x': 0, 'y': 8}]",
                          oaks);
    assert_point(map.groves.items[0].corners.items[1], 32, 32);
    assert_point(map.groves.items[0].corners.items[2], 16, 0);
    map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(one_tile_is_one_cell_whatever_its_size),
        scratch_test(every_encoding_gives_the_same_tiles),
        scratch_test(the_highest_tile_with_a_property_decides_even_if_hidden),
        scratch_test(an_external_tileset_finds_its_picture_beside_itself),
        scratch_test(props_follow_their_groups_and_may_block),
        scratch_test(classes_and_properties_are_read_in_any_letter_case),
        scratch_test(a_lane_is_rotated_tidied_and_kept_on_the_map),
        scratch_test(a_grove_keeps_its_kinds_and_its_rules),
        scratch_test(a_grove_of_any_shape_becomes_a_polygon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
