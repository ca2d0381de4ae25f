#include "content/sample.h"

static const char map_text[] =
    "{'orientation': 'orthogonal', 'width': 8, 'height': 2, 'tilewidth': 16, 'tileheight': 10,"
    " 'properties': [{'name': 'waves', 'type': 'file', 'value': 'waves.json'}],"
    " 'tilesets': [{'firstgid': 1, 'image': 'ground.png', 'tilewidth': 16, 'tileheight': 10,"
    "   'columns': 2, 'tilecount': 4, 'margin': 1, 'spacing': 2, 'tiles': ["
    "   {'id': 0, 'properties': [{'name': 'walkable', 'value': true},"
    "                            {'name': 'buildable', 'value': true}]},"
    "   {'id': 1, 'properties': [{'name': 'walkable', 'value': true},"
    "                            {'name': 'buildable', 'value': false}]},"
    "   {'id': 2, 'properties': [{'name': 'walkable', 'value': false},"
    "                            {'name': 'buildable', 'value': false}]}]}],"
    " 'layers': ["
    "   {'type': 'tilelayer', 'name': 'Ground', 'data': [1,1,1,1,1,3,4,0, 2,2,2,2,2,2,2,2]},"
    "   {'type': 'objectgroup', 'name': 'Siege', 'objects': ["
    "     {'id': 1, 'name': 'road', 'type': 'lane', 'x': 120, 'y': 15,"
    "      'polyline': [{'x': 0, 'y': 0}, {'x': -104, 'y': 0}]},"
    "     {'id': 2, 'type': 'objective', 'point': true, 'x': 8, 'y': 15},"
    "     {'id': 3, 'type': 'hero', 'point': true, 'x': 8, 'y': 5}]}]}";

static const char waves_text[] =
    "{'version': 1, 'gold': 25, 'waves': [{'lead_in': 2, 'groups': [{'unit': 'pests/rat',"
    " 'lane': 'road', 'count': 3, 'delay': 0.5, 'gap': 0.1, 'strength': 1.5}]}]}";

json_t *parse_json(const char *text) {
    char *quoted = memory_copy(text, strlen(text) + 1);
    for (char *quote = strchr(quoted, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *value = json_loads(quoted, JSON_DECODE_ANY, NULL);
    free(quoted);
    assert_non_null(value);
    return value;
}

Sample sample_new(void) {
    return (Sample){parse_json(map_text), parse_json(waves_text)};
}

json_t *member_at(json_t *root, const char *place) {
    if (text_equal(place, ".")) {
        return root;
    }
    json_t *parent = member_at(root, path_folder(place).text);
    const char *key = path_name(place);
    json_t *member = json_is_array(parent) ? json_array_get(parent, strtoul(key, NULL, 10))
                                           : json_object_get(parent, key);
    assert_non_null(member);
    return member;
}

void edit(json_t *root, const char *place, const char *value) {
    json_t *parent = member_at(root, path_folder(place).text);
    const char *key = path_name(place);
    size_t index = strtoul(key, NULL, 10);
    int failed = 0;
    if (!value) {
        failed =
            json_is_array(parent) ? json_array_remove(parent, index) : json_object_del(parent, key);
    } else if (text_equal(key, "+")) {
        failed = json_array_append_new(parent, parse_json(value));
    } else if (json_is_array(parent)) {
        failed = json_array_set_new(parent, index, parse_json(value));
    } else {
        failed = json_object_set_new(parent, key, parse_json(value));
    }
    assert_int_equal(failed, 0);
}

void save_json(const char *name, const json_t *root) {
    char *text = json_dumps(root, JSON_COMPACT);
    scratch_write(name, text);
    free(text);
}

void assert_point(CinderVec point, float x, float y) {
    assert_float_equal(point.x, x, 0.01f);
    assert_float_equal(point.y, y, 0.01f);
}

Path sample_save(Sample sample) {
    save_json("glade.tmj", sample.map);
    save_json("waves.json", sample.waves);
    json_decref(sample.map);
    json_decref(sample.waves);
    return scratch_path("glade.tmj");
}

bool sample_try(Sample sample, Map *map, Error *error) {
    return map_read(sample_save(sample).text, map, error);
}

Map sample_read(Sample sample) {
    Map map;
    Error error = {""};
    sample_try(sample, &map, &error);
    assert_string_equal(error.text, "");
    return map;
}

void assert_refused(Sample sample, const char *file, const char *message) {
    Map map;
    Error error = {""};
    bool read = sample_try(sample, &map, &error);
    assert_contains(error.text, message);
    assert_contains(error.text, file);
    assert_false(read);
}
