#include <cinder/maths.h>

#include "base/maths.h"
#include "content/map/reader.h"

#define DEFAULT_LANE_SPREAD 12.0f
#define LANE_END_CELLS 4 /* a lane ends at most this far from the objective */

/* One coordinate, from Tiled's pixels to the world's. Snapping to the grid puts points on the far
 * edge, which is just off the last cell, so those move a pixel in. */
static bool to_world_axis(float pixels, int32_t tile_size, int32_t cells, float *world) {
    float extent = (float)(cells * CINDER_CELL_SIZE);
    float scaled = pixels * CINDER_CELL_SIZE / (float)tile_size;
    *world = min_float(scaled, extent - 1);
    return scaled >= 0 && scaled <= extent;
}

static bool to_world(const MapReader *reader, CinderVec pixels, CinderVec *world, Error *error) {
    const Battlefield *field = reader->map->battlefield;
    if (!to_world_axis(pixels.x, reader->tile_width, field->width, &world->x) ||
        !to_world_axis(pixels.y, reader->tile_height, field->height, &world->y)) {
        return fail(error, "the point %g, %g is off the map", (double)pixels.x, (double)pixels.y);
    }
    return true;
}

static bool read_point(const MapReader *reader, const json_t *object, LayerScope scope,
                       CinderVec *world, Error *error) {
    if (!json_is_true(json_object_get(object, "point"))) {
        return fail(error, "it must be a point; place it with the Insert Point tool");
    }
    CinderVec pixels = {0};
    return shape_read_xy(object, &pixels, error) &&
           to_world(reader, cinder_add(pixels, scope.offset), world, error);
}

static bool claim_marker(bool *claimed, const char *class, Error *error) {
    if (*claimed) {
        return fail(error, "a map has only one object of class \"%s\"", class);
    }
    *claimed = true;
    return true;
}

static bool read_prop(MapReader *reader, const json_t *object, LayerScope scope, Error *error) {
    Prop prop = {0};
    bool visible = true;
    if (!read_point(reader, object, scope, &prop.at, error) ||
        !field_bool(object, "visible", FIELD_OPTIONAL, &visible, error) ||
        !tiled_flag(object, "blocks", &scope.blocks, error)) {
        return false;
    }
    if (!text_is_id(tiled_name(object))) {
        return fail(error,
                    "name a prop after its picture, in 1 to %d lower-case letters, digits "
                    "and hyphens",
                    CINDER_MAX_ID);
    }
    if (!visible || !scope.visible) {
        return true;
    }
    if (reader->map->props.count == MAX_PROPS) {
        return fail(error, "more than %d props", MAX_PROPS);
    }
    text_copy(prop.look, sizeof prop.look, tiled_name(object));
    LIST_PUSH(reader->map->props, prop);
    if (scope.blocks) {
        LIST_PUSH(reader->obstacles, prop.at);
    }
    return true;
}

static bool add_lane_point(Battlefield *field, LaneSpec *lane, CinderVec point, Error *error) {
    /* A double click in Tiled leaves two points in one place. */
    if (lane->point_count > 0 &&
        cinder_distance(point, field->points[field->point_count - 1]) < 1) {
        return true;
    }
    if (field->point_count == MAX_LANE_POINTS) {
        return fail(error, "the lanes have more than %d points in all", MAX_LANE_POINTS);
    }
    field->points[field->point_count++] = point;
    lane->point_count++;
    return true;
}

static bool read_lane_points(MapReader *reader, const json_t *object, LayerScope scope,
                             LaneSpec *lane, Error *error) {
    const json_t *line = json_object_get(object, "polyline");
    if (!json_is_array(line)) {
        return fail(error, "it must be a polyline; draw it with the Insert Polygon tool, and "
                           "finish with a right click to leave it open");
    }
    Placing placing = {0};
    if (!shape_read_placing(object, scope, &placing, error)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(line); i++) {
        CinderVec offset = {0};
        CinderVec point = {0};
        if (!shape_read_xy(json_array_get(line, i), &offset, error) ||
            !to_world(reader, shape_place(placing, offset), &point, error) ||
            !add_lane_point(reader->map->battlefield, lane, point, error)) {
            return false;
        }
    }
    return lane->point_count >= 2 || fail(error, "a lane needs two points or more, apart");
}

static bool check_lane_name(const MapReader *reader, const char *name, Error *error) {
    if (text_equal(name, "")) {
        return fail(error, "a lane needs a name, for the waves to call it by");
    }
    for (uint32_t i = 0; i < reader->map->battlefield->lane_count; i++) {
        if (text_equal(reader->lane_names[i], name)) {
            return fail(error, "another lane has this name");
        }
    }
    return true;
}

static bool read_lane(MapReader *reader, const json_t *object, LayerScope scope, Error *error) {
    Battlefield *field = reader->map->battlefield;
    if (field->lane_count == MAX_LANES) {
        return fail(error, "more than %d lanes", MAX_LANES);
    }
    LaneSpec lane = {.first_point = field->point_count, .spread = DEFAULT_LANE_SPREAD};
    json_t *properties = tiled_properties(object, error);
    bool read = properties && check_lane_name(reader, tiled_name(object), error) &&
                field_float(properties, "spread", FIELD_OPTIONAL, 0, MAX_LANE_SPREAD, &lane.spread,
                            error) &&
                read_lane_points(reader, object, scope, &lane, error);
    json_decref(properties);
    if (read) {
        reader->lane_names[field->lane_count] = tiled_name(object);
        field->lanes[field->lane_count++] = lane;
    }
    return read;
}

static bool read_object(MapReader *reader, const json_t *object, LayerScope scope, Error *error) {
    Battlefield *field = reader->map->battlefield;
    if (json_object_get(object, "template")) {
        return fail(error, "templates are not read; right-click the object in Tiled and choose "
                           "Detach");
    }
    Word class = tiled_class(object);
    if (text_equal(class.text, "prop")) {
        return read_prop(reader, object, scope, error);
    }
    if (text_equal(class.text, "grove")) {
        return grove_read(reader, object, scope, error);
    }
    if (text_equal(class.text, "lane")) {
        return read_lane(reader, object, scope, error);
    }
    if (text_equal(class.text, "objective")) {
        return claim_marker(&reader->has_objective, "objective", error) &&
               read_point(reader, object, scope, &field->objective, error);
    }
    if (text_equal(class.text, "hero")) {
        return claim_marker(&reader->has_hero_start, "hero", error) &&
               read_point(reader, object, scope, &field->hero_start, error);
    }
    /* An object with no class is the author's own note or guide. */
    return text_equal(class.text, "") ||
           fail(error, "unknown class \"%s\"; use lane, objective, hero, prop, grove or none",
                class.text);
}

bool objects_read(MapReader *reader, const json_t *layer, LayerScope scope, Error *error) {
    const json_t *objects = NULL;
    if (!field_array(layer, "objects", FIELD_REQUIRED, &objects, error)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        if (!read_object(reader, object, scope, error)) {
            return fail_in(error, "object %" JSON_INTEGER_FORMAT " \"%.32s\"",
                           json_integer_value(json_object_get(object, "id")), tiled_name(object));
        }
    }
    return true;
}

static uint8_t *ground_under(Battlefield *field, CinderVec at) {
    int32_t column = (int32_t)at.x / CINDER_CELL_SIZE;
    int32_t row = (int32_t)at.y / CINDER_CELL_SIZE;
    return &field->ground[row * field->width + column];
}

static bool check_lane_ends(const MapReader *reader, Error *error) {
    const Battlefield *field = reader->map->battlefield;
    for (uint32_t i = 0; i < field->lane_count; i++) {
        const LaneSpec *lane = &field->lanes[i];
        CinderVec end = field->points[lane->first_point + lane->point_count - 1];
        if (cinder_distance(end, field->objective) > LANE_END_CELLS * CINDER_CELL_SIZE) {
            return fail(error,
                        "the lane \"%.32s\" must end within %d cells of the objective; draw it "
                        "in the direction that it is walked",
                        reader->lane_names[i], LANE_END_CELLS);
        }
    }
    return true;
}

bool objects_finish(MapReader *reader, Error *error) {
    Battlefield *field = reader->map->battlefield;
    for (uint32_t i = 0; i < reader->obstacles.count; i++) {
        *ground_under(field, reader->obstacles.items[i]) = 0;
    }
    if (field->lane_count == 0) {
        return fail(error, "it has no lanes; draw a named polyline of class \"lane\"");
    }
    if (!reader->has_objective) {
        return fail(error, "it has no objective; place a point of class \"objective\"");
    }
    if (!reader->has_hero_start) {
        return fail(error, "the hero has nowhere to start; place a point of class \"hero\"");
    }
    if (!(*ground_under(field, field->hero_start) & CINDER_WALKABLE)) {
        return fail(error, "the hero starts on ground that cannot be walked; move the point, or "
                           "give the tile under it the bool property \"walkable\"");
    }
    return check_lane_ends(reader, error);
}
