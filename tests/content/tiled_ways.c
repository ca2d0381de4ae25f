/* The many ways in which Tiled, old and new, writes one thing. */
#include "content/sample.h"

#define GRASS (CINDER_WALKABLE | CINDER_BUILDABLE)
#define ROAD CINDER_WALKABLE
#define LANE "layers/1/objects/0"
#define TREES                                                                                      \
    "{'firstgid': 101, 'tilewidth': 32, 'tileheight': 40, 'columns': 0, 'tiles': [{'id': 7,"       \
    " 'type': 'prop', 'image': '..\\\\art\\\\oak.png', 'properties': [{'name': 'blocks',"          \
    " 'value': true}]}]}"

static void assert_plays_as_the_sample(Sample sample) {
    Map map = sample_read(sample);
    Map plain = sample_read(sample_new());
    assert_memory_equal(map.battlefield, plain.battlefield, battlefield_size(plain.battlefield));
    assert_memory_equal(map.layers.items[0].tiles, plain.layers.items[0].tiles,
                        SAMPLE_CELLS * sizeof(uint32_t));
    map_free(&plain);
    map_free(&map);
}

static void save_text(const char *name, const char *text) {
    json_t *root = parse_json(text);
    save_json(name, root);
    json_decref(root);
}

static void a_map_from_before_tiled_1_is_read(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "version", "1");
    edit(sample.map, "properties", "{'waves': 'waves.json'}");
    edit(sample.map, "tilesets/0",
         "{'firstgid': 1, 'image': 'ground.png', 'imagewidth': 36, 'imageheight': 24,"
         " 'tilewidth': 16, 'tileheight': 10, 'margin': 1, 'spacing': 2, 'properties': {},"
         " 'tiles': {'0': {'terrain': [0, 0, 0, 0]}}, 'tileproperties': {"
         "  '0': {'walkable': 'true', 'buildable': 'True'}, '1': {'walkable': '1'}}}");
    edit(sample.map, LANE "/properties", "{'spread': '12'}");
    /* There were no points. */
    edit(sample.map, "layers/1/objects/1",
         "{'type': 'objective', 'x': 0, 'y': 10, 'width': 16, 'height': 10}");
    edit(sample.map, "layers/1/objects/2", "{'type': 'hero', 'ellipse': true, 'x': 8, 'y': 5}");
    assert_plays_as_the_sample(sample);
}

static void a_member_that_is_null_is_absent(void **state) {
    (void)state;
    static const char *const places[] = {"layers/0/offsetx", "layers/0/chunks", LANE "/template",
                                         LANE "/rotation", "tilesets/0/source"};
    Sample sample = sample_new();
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        edit(sample.map, places[i], "null");
    }
    assert_plays_as_the_sample(sample);
}

static void class_and_list_properties_are_read(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "tilesets/0/tiles/0/properties",
         "[{'name': 'buildable', 'value': true}, {'name': 'ground', 'type': 'class',"
         "  'value': {'Walkable': true, 'buildable': false}}]");
    edit(sample.map, "properties/+", "{'name': 'author', 'value': {'name': 'Ann'}}");
    edit(sample.map, "properties/+", "{'name': 'odd', 'value': [{'value': [{'value': 1}]}]}");
    edit(sample.map, "layers/1/objects/+",
         "{'class': 'grove', 'capsule': true, 'x': 0, 'y': 0, 'width': 40, 'height': 10,"
         " 'properties': [{'name': 'kinds', 'type': 'list',"
         "  'value': [{'value': 'oak 3'}, {'value': 'pine'}]}]}");
    Map map = sample_read(sample);
    assert_string_equal(map.name, "glade");
    assert_int_equal(map.battlefield->ground[0], GRASS);
    assert_string_equal(map.groves.items[0].kinds.items[1].look, "pine");
    assert_point(map.groves.items[0].corners.items[0], 80, 16);
    map_free(&map);
}

static void move_each(json_t *list, json_int_t right, json_int_t down) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *x = json_object_get(json_array_get(list, i), "x");
        json_t *y = json_object_get(json_array_get(list, i), "y");
        json_integer_set(x, json_integer_value(x) + right);
        json_integer_set(y, json_integer_value(y) + down);
    }
}

static void an_infinite_map_is_what_is_painted_on_it(void **state) {
    (void)state;
    static const json_int_t origins[][2] = {{-16, -4}, {0, 0}, {-4000000, 3000001}};
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        json_int_t left = origins[i][0];
        json_int_t top = origins[i][1];
        Sample sample = sample_new();
        edit(sample.map, "infinite", "true");
        edit(sample.map, "width", "100");
        edit(sample.map, "layers/0",
             "{'type': 'tilelayer', 'encoding': 'base64', 'startx': 64, 'width': 48, 'chunks': ["
             " {'x': 4, 'y': -1, 'width': 4, 'height': 3, 'data': [0,0,0,0, 1,3,4,0, 2,2,2,2]},"
             " {'x': -1, 'y': 0, 'width': 5, 'height': 2, 'data': [0,1,1,1,1, 0,2,2,2,2]},"
             " {'x': 5000, 'y': 0, 'width': 1, 'height': 1, 'data': 'AAAAgA=='}]}");
        move_each(member_at(sample.map, "layers/0/chunks"), left, top);
        move_each(member_at(sample.map, "layers/1/objects"), left * 16, top * 10);
        assert_plays_as_the_sample(sample);
    }
}

static void a_tile_layer_moves_with_its_groups(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "layers/+",
         "{'type': 'group', 'offsetx': 30, 'layers': [{'type': 'tilelayer', 'offsety': -10,"
         " 'width': 2, 'height': 2, 'data': [3,3, -2147483646,3]}]}");
    Map map = sample_read(sample);
    const uint8_t ground[] = {GRASS, GRASS, ROAD, 0, GRASS};
    assert_memory_equal(map.battlefield->ground, ground, sizeof ground);
    assert_int_equal(map.layers.items[1].tiles[2], 2 | TILE_FLIPPED_ACROSS);
    map_free(&map);
}

static void a_tile_object_takes_after_its_tile_and_stands_on_its_foot(void **state) {
    (void)state;
    static const struct {
        const char *alignment;
        float x, y;
    } feet[] = {{"'unspecified'", 112, 16},
                {"'bottom'", 96, 16},
                {"'topright'", 80, 48},
                {"'center'", 96, 32},
                {"'left'", 112, 32}};
    for (size_t i = 0; i < COUNT_OF(feet); i++) {
        Sample sample = sample_new();
        edit(sample.map, "tilesets/+", TREES);
        edit(sample.map, "tilesets/1/objectalignment", feet[i].alignment);
        edit(sample.map, "layers/1/objects/+",
             "{'gid': 2147483756, 'name': '', 'type': '', 'x': 48, 'y': 5, 'width': 16,"
             " 'height': 10}");
        Map map = sample_read(sample);
        assert_string_equal(map.props.items[0].look, "oak");
        assert_point(map.props.items[0].at, feet[i].x, feet[i].y);
        int cell = (int)feet[i].y / CINDER_CELL_SIZE * 8 + (int)feet[i].x / CINDER_CELL_SIZE;
        assert_int_equal(map.battlefield->ground[cell], 0);
        map_free(&map);
    }
}

static void an_instance_changes_only_what_it_writes(void **state) {
    (void)state;
    save_text("kit/road.tj",
              "{'object': {'name': 'path', 'type': 'lane', 'rotation': 180, 'polyline': [{'x': 0,"
              " 'y': 0}, {'x': 104, 'y': 0}], 'properties': [{'name': 'spread', 'value': 30}]}}");
    save_text("kit/trees.tsj", TREES);
    save_text("kit/tree.tj", "{'tileset': {'firstgid': 1, 'source': 'trees.tsj'},"
                             " 'object': {'gid': 8, 'width': 16, 'height': 10}}");
    Sample sample = sample_new();
    edit(sample.map, LANE, "{'template': 'kit/road.tj', 'name': 'road', 'x': 120, 'y': 15}");
    edit(sample.map, "layers/1/objects/+",
         "{'template': 'kit/road.tj', 'x': 112, 'y': 5,"
         " 'properties': [{'name': 'spread', 'value': 2}]}");
    edit(sample.map, "layers/1/objects/+", "{'template': 'kit/tree.tj', 'x': 32, 'y': 5}");
    Map map = sample_read(sample);
    assert_float_equal(map.battlefield->lanes[0].spread, 30, 0);
    assert_float_equal(map.battlefield->lanes[1].spread, 2, 0);
    assert_point(map.battlefield->points[1], 32, 48);
    assert_string_equal(map.props.items[0].look, "oak");
    assert_point(map.props.items[0].at, 80, 16);
    map_free(&map);
}

static void paths_from_another_machine_find_their_files(void **state) {
    (void)state;
    static const char *const paths[] = {"'sets\\\\ground.tsj'", "'SETS/Ground.TSJ'",
                                        "'C:\\\\Users\\\\Ann\\\\sets\\\\ground.tsj'",
                                        "'../../../home/ann/game/sets/ground.tsj'"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Sample sample = sample_new();
        save_json("sets/ground.tsj", member_at(sample.map, "tilesets/0"));
        edit(sample.map, "tilesets/0", "{'firstgid': 1}");
        edit(sample.map, "tilesets/0/source", paths[i]);
        edit(sample.map, "properties/0/value", "'D:/maps/Waves.json'");
        assert_plays_as_the_sample(sample);
    }
}

static void an_id_belongs_to_the_nearest_tileset_below_it(void **state) {
    (void)state;
    Sample sample = sample_new();
    json_t *second = json_copy(member_at(sample.map, "tilesets/0"));
    edit(second, "firstgid", "4");
    json_array_insert_new(member_at(sample.map, "tilesets"), 0, second);
    Map map = sample_read(sample);
    assert_int_equal(map.battlefield->ground[6], GRASS);
    assert_int_equal(map.tilesets.items[0].tile_count, 3);
    assert_int_equal(map.tilesets.items[1].first_id, 4);
    map_free(&map);
}

static void a_hidden_layer_may_be_painted_from_a_collection(void **state) {
    (void)state;
    Sample sample = sample_new();
    edit(sample.map, "tilesets/+", TREES);
    edit(sample.map, "tilesets/1/tiles/0/properties", "[{'name': 'buildable', 'value': false}]");
    edit(sample.map, "layers/+",
         "{'type': 'tilelayer', 'opacity': 0, 'width': 1, 'height': 1, 'data': [108]}");
    Map map = sample_read(sample);
    assert_int_equal(map.battlefield->ground[0], ROAD);
    assert_int_equal(map.layers.count, 1);
    map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_map_from_before_tiled_1_is_read),
        scratch_test(a_member_that_is_null_is_absent),
        scratch_test(class_and_list_properties_are_read),
        scratch_test(an_infinite_map_is_what_is_painted_on_it),
        scratch_test(a_tile_layer_moves_with_its_groups),
        scratch_test(a_tile_object_takes_after_its_tile_and_stands_on_its_foot),
        scratch_test(an_instance_changes_only_what_it_writes),
        scratch_test(paths_from_another_machine_find_their_files),
        scratch_test(an_id_belongs_to_the_nearest_tileset_below_it),
        scratch_test(a_hidden_layer_may_be_painted_from_a_collection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
