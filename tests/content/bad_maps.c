/* Maps that must be refused, with a message that names the file and the cause. */
#include "content/sample.h"

#include "content/map/reader.h"

#define LANE "layers/1/objects/0"
#define BASE64(members) "{'type': 'tilelayer', 'encoding': 'base64', " members "}"
#define GROVE(members, kinds)                                                                      \
    "{'type': 'grove', 'x': 0, 'y': 0, " members " 'properties': {'kinds': '" kinds "'}}"
#define PROP "{'name': 'oak', 'type': 'prop', 'point': true, 'x': 40, 'y': 5}"

static const Fault faults[] = {
    {"layers", NULL, "not a Tiled map"},
    {"orientation", "'isometric'", "the layout is isometric"},
    {"width", "0", "it has no ground"},
    {"height", "-1", "\"height\" must be a whole number"},
    {"tilewidth", "16.5", "\"tilewidth\" must be a whole number"},
    {"properties", NULL, "it names no waves"},
    {"properties/0/value", "'lost.json'", "lost.json: No such file"},
    {"properties/+", "{'name': 'name', 'value': 7}", "\"name\" must be text"},

    {"tilesets/0", "{'firstgid': 1, 'source': 'lost.tsj'}", "lost.tsj: No such file"},
    {"tilesets/0/image", NULL, "from a collection of images"},
    {"tilesets/0/columns", "-1", "\"columns\" must be"},
    {"tilesets/0/firstgid", "2", "tile 1 is in no tileset"},
    {"tilesets/0/tiles/1/properties/0/value", "'maybe'", "tile 1: the property \"walkable\" must"},

    {"layers/0/type", "'mesh'", "its type, \"mesh\", is unknown"},
    {"layers/0/data", "{'ids': 0, 'count': 16}", "must be a list of tiles"},
    {"layers/0/data/+", "1", "17 tiles for its 16 cells"},
    {"layers/0/data/9", "5", "cell 1, 1: tile 5 is in no tileset"},
    {"layers/0/data/9", "0.5", "item 10 of \"data\" is not a tile's id"},
    {"layers/0/data/9", "4294967297", "item 10"},
    {"layers/+", BASE64("'data': '!'"), "not valid base64"},
    {"layers/+", BASE64("'data': 'AQAAAA=='"), "does not hold its 16 cells"},
    {"layers/+", BASE64("'compression': 'lzma', 'data': ''"), "unknown compression"},
    /* Each of these unpacks to twice the map. */
    {"layers/+",
     BASE64("'compression': 'zlib', 'data': 'eJxjZGBoYGRgYEDGzEDMwgABTAQwI4X6AWs4ATk='"),
     "does not hold"},
    {"layers/+",
     BASE64("'compression': 'zstd', "
            "'data': 'KLUv/QRY5QAAeAEAAIABAAAAAwAAAAQAAgQAHYIEu3ZxQ5lzXJvgeCE='"),
     "does not hold"},

    {LANE, NULL, "it has no lanes"},
    {LANE "/name", "''", "a lane needs a name"},
    {LANE "/polyline", NULL, "object 1 \"road\": it must be a polyline"},
    {LANE "/polyline/1/x", "0", "two points or more"},
    {LANE "/polyline/1/x", "-121", "the point -1, 15 is off the map"},
    {LANE "/polyline/1/x", "-8", "must end within 4 cells of the objective"},
    {LANE "/properties", "[{'name': 'spread', 'value': -1}]", "\"spread\" must be a number"},
    {LANE "/template", "'road.tj'", "road.tj: No such file"},
    {"layers/1/objects/+", "{'type': 'lane', 'name': 'road'}", "another lane has this name"},
    {"layers/1/objects/1", NULL, "it has no objective"},
    {"layers/1/objects/1/polygon", "[]", "it must be a point"},
    {"layers/1/objects/+", GROVE("", "oak 0"), "\"kinds\" must list"},
    {"layers/1/objects/+", GROVE("", "oak 2x"), "\"kinds\" must list"},
    {"layers/1/objects/+", GROVE("", "oak"), "a grove needs an area"},
    {"layers/1/objects/+", GROVE("'width': 1e8, 'height': 1,", "oak"), "too far off the map"},
    {"layers/1/objects/1/y", "1e300", "\"y\" must be a number"},
    {"layers/1/objects/2", NULL, "nowhere to start"},
    {"layers/1/objects/2/x", "88", "ground that cannot be walked"},
    {"layers/1/objects/2/type", "'objective'", "only one object of class \"objective\""},
    {"layers/1/objects/+", "{'name': '../oak', 'type': 'prop', 'point': true, 'x': 1, 'y': 1}",
     "name a prop after its picture"},
    {"layers/1/objects/+", "{'name': '\\u001b[2J', 'type': 'lane'}", "\"?[2J\""},
};

static void each_fault_is_named(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Sample sample = sample_new();
        edit(sample.map, faults[i].place, faults[i].value);
        assert_refused(sample, "glade.tmj", faults[i].message);
    }
}

static void an_xml_map_is_told_how_to_become_json(void **state) {
    (void)state;
    Map map;
    Error error;
    assert_false(map_read(scratch_write("glade.tmx", "<map/>").text, &map, &error));
    assert_contains(error.text, "glade.tmx: it is an XML map");
}

/* Each of these makes the sample hold `count` of something. */

static void grow_tilesets(json_t *map, int count) {
    for (int i = 1; i < count; i++) {
        json_array_append_new(member_at(map, "tilesets"),
                              json_pack("{si s[]}", "firstgid", 10 + i, "tiles"));
    }
}

static void grow_tile_layers(json_t *map, int count) {
    for (int i = 1; i < count; i++) {
        json_array_append(member_at(map, "layers"), member_at(map, "layers/0"));
    }
}

static void grow_groups(json_t *map, int count) {
    for (int i = 0; i < count; i++) {
        json_object_set_new(
            map, "layers",
            json_pack("[{ss,sO}]", "type", "group", "layers", member_at(map, "layers")));
    }
}

static void grow_lanes(json_t *map, int count) {
    for (int i = 1; i < count; i++) {
        json_t *lane = json_copy(member_at(map, LANE));
        json_object_set_new(lane, "name", json_sprintf("road %d", i));
        json_array_append_new(member_at(map, "layers/1/objects"), lane);
    }
}

static void grow_lane_points(json_t *map, int count) {
    json_t *line = member_at(map, LANE "/polyline");
    for (int i = 2; i < count; i++) {
        json_array_append_new(line, json_pack("{si,si}", "x", -100 - i % 2, "y", 0));
    }
}

static void grow_props(json_t *map, int count) {
    json_t *objects = member_at(map, "layers/1/objects");
    json_t *prop = parse_json(PROP);
    for (int i = 0; i < count; i++) {
        json_array_append(objects, prop);
    }
    json_decref(prop);
}

static void each_limit_can_be_reached_and_not_passed(void **state) {
    (void)state;
    static const struct {
        void (*grow)(json_t *map, int count);
        int limit;
        const char *message;
    } limits[] = {
        {grow_tilesets, MAX_TILESETS, "more than 256 tilesets"},
        {grow_tile_layers, MAX_TILE_LAYERS, "more than 64 tile layers"},
        {grow_groups, MAX_GROUP_DEPTH, "nested more than 16 deep"},
        {grow_lanes, MAX_LANES, "more than 256 lanes"},
        {grow_lane_points, MAX_LANE_POINTS, "more than 4096 points"},
        {grow_props, MAX_PROPS, "more than 65536 props"},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        Sample full = sample_new();
        limits[i].grow(full.map, limits[i].limit);
        Map map = sample_read(full);
        map_free(&map);

        Sample over = sample_new();
        limits[i].grow(over.map, limits[i].limit + 1);
        assert_refused(over, "glade.tmj", limits[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_fault_is_named),
        scratch_test(an_xml_map_is_told_how_to_become_json),
        scratch_test(each_limit_can_be_reached_and_not_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
