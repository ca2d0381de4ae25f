#include <cinder/maths.h>

#include "base/maths.h"
#include "content/map/reader.h"

#define FULL_TURN_DEGREES 360.0f

static const char *const shapes[] = {"point", "ellipse", "capsule", "polygon", "polyline"};

/* An instance writes only what it changes. */
static const json_t *holder_of(const Object *object, const char *key) {
    return json_object_get(object->own, key) ? object->own : object->template;
}

static void take_tile(Object *object, const TiledSet *set, uint32_t index) {
    const TileFacts *tile =
        set && index < (uint32_t)set->drawn.tile_count ? &set->tiles[index] : NULL;
    object->set = set;
    object->tile = tile ? tile->json : NULL;
    object->properties.of_tile = tile ? tile->properties : NULL;
}

static bool take_template(MapReader *reader, Object *object, Error *error) {
    const char *written = NULL;
    if (!field_text(object->own, "template", FIELD_OPTIONAL, &written, error)) {
        return false;
    }
    const Template *template = written ? side_files_template(&reader->files, written, error) : NULL;
    if (template && template->root) {
        object->template = template->object;
        object->properties.of_template = template->properties;
        take_tile(object, template->set, template->tile);
    }
    return !written || template;
}

bool object_resolve(MapReader *reader, const json_t *json, LayerScope scope, Object *object,
                    Error *error) {
    *object = (Object){.own = json, .properties = properties_of(json), .scope = scope};
    if (!take_template(reader, object, error)) {
        return false;
    }
    uint32_t id = 0;
    if (tiled_tile_id(json_object_get(json, "gid"), &id)) {
        id &= TILE_ID_MASK;
        const TileRange *range = tilesets_find(reader, id);
        take_tile(object, range ? range->set : NULL, range ? id - range->first_id : 0);
    }
    const json_t *const kin[] = {json, object->template, object->tile};
    for (size_t i = 0; i < COUNT_OF(kin) && object->class.text[0] == '\0'; i++) {
        object->class = tiled_class(kin[i]);
    }
    object->name = tiled_name(*tiled_name(json) ? json : object->template);
    object->visible =
        scope.visible && !json_is_false(json_object_get(holder_of(object, "visible"), "visible"));
    return true;
}

static const json_t *shape_in(const json_t *holder, const char *shape) {
    const json_t *member = json_object_get(holder, shape);
    return json_is_true(member) || json_is_array(member) ? member : NULL;
}

const json_t *object_shape(const Object *object, const char *shape) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (shape_in(object->own, shapes[i])) {
            return shape_in(object->own, shape);
        }
    }
    return shape_in(object->template, shape);
}

static bool read_number(const json_t *holder, const char *key, FieldNeed need, float *value,
                        Error *error) {
    return field_float(holder, key, need, -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER, value, error);
}

bool read_xy(const json_t *holder, CinderVec *xy, Error *error) {
    return read_number(holder, "x", FIELD_REQUIRED, &xy->x, error) &&
           read_number(holder, "y", FIELD_REQUIRED, &xy->y, error);
}

/* Far out on an infinite map, a float would lose whole pixels before the corner is taken off. */
static float from_corner(const json_t *object, const char *key, int32_t cell, int32_t tile_size) {
    return (float)(json_number_value(json_object_get(object, key)) - (double)cell * tile_size);
}

bool object_placing(const MapReader *reader, const Object *object, Placing *placing, Error *error) {
    const float turns = 100 * FULL_TURN_DEGREES;
    *placing = (Placing){0};
    CinderVec *size = &placing->size;
    if (!read_xy(object->own, &placing->origin, error) ||
        !read_number(holder_of(object, "width"), "width", FIELD_OPTIONAL, &size->x, error) ||
        !read_number(holder_of(object, "height"), "height", FIELD_OPTIONAL, &size->y, error) ||
        !field_float(holder_of(object, "rotation"), "rotation", FIELD_OPTIONAL, -turns, turns,
                     &placing->degrees, error)) {
        return false;
    }
    CinderVec at = {from_corner(object->own, "x", reader->extent.left, reader->tile_width),
                    from_corner(object->own, "y", reader->extent.top, reader->tile_height)};
    placing->origin = cinder_add(at, object->scope.offset);
    return true;
}

/* Clockwise on the screen, where y points down. */
static CinderVec rotated(CinderVec v, float degrees) {
    if (degrees == 0) {
        return v;
    }
    float angle = degrees * (2 * CINDER_PI / FULL_TURN_DEGREES);
    float cosine = maths_cos(angle);
    float sine = maths_sin(angle);
    return cinder_vec(v.x * cosine - v.y * sine, v.x * sine + v.y * cosine);
}

CinderVec placing_to_world(const MapReader *reader, const Placing *placing, CinderVec point) {
    CinderVec pixels = cinder_add(placing->origin, rotated(point, placing->degrees));
    return cinder_vec(pixels.x * CINDER_CELL_SIZE / (float)reader->tile_width,
                      pixels.y * CINDER_CELL_SIZE / (float)reader->tile_height);
}
