#include <cinder/maths.h>
#include <string.h>

#include "base/maths.h"
#include "content/map/reader.h"

#define DEFAULT_GROVE_GAP 32.0f
#define ELLIPSE_CORNERS 32

/* Reads one "look" or "look share", and moves `*text` to the comma or the end after it. */
static bool read_kind(const char **text, GroveKind *kind) {
    size_t length = strcspn(*text, " ,");
    if (!text_format(kind->look, sizeof kind->look, "%.*s", (int)length, *text)) {
        return false;
    }
    char *end = NULL;
    long share = strtol(*text + length, &end, 10);
    if (end == *text + length) {
        share = 1;
    }
    *text = end + strspn(end, " ");
    kind->share = (int32_t)share;
    return text_is_id(kind->look) && share >= 1 && share <= MAX_GROVE_SHARE &&
           (**text == ',' || **text == '\0');
}

static bool read_kinds(const json_t *properties, Grove *grove, Error *error) {
    const char *text = "";
    if (!field_text(properties, "kinds", FIELD_OPTIONAL, &text, error)) {
        return false;
    }
    bool read = true;
    for (text += strspn(text, " ,"); read && *text; text += strspn(text, " ,")) {
        GroveKind kind = {0};
        read = grove->kinds.count < MAX_GROVE_KINDS && read_kind(&text, &kind);
        LIST_PUSH(grove->kinds, kind);
    }
    return (read && grove->kinds.count > 0) ||
           fail(error,
                "the property \"kinds\" must list 1 to %d props, each with a share of 1 to %d or "
                "none, as in \"oak 3, pine 2, bush\"",
                MAX_GROVE_KINDS, MAX_GROVE_SHARE);
}

/* "closed" and "any" are the reader's own words; all others are terrains. */
static bool read_ground(const char *words, Grove *grove, Error *error) {
    words += strspn(words, " ,");
    grove->on_any_ground = *words != '\0';
    for (; *words; words += strspn(words, " ,")) {
        int length = (int)strcspn(words, " ,");
        Word word;
        text_format(word.text, sizeof word.text, "%.*s", length, words);
        word = tiled_word(word.text);
        words += length;
        size_t used = strlen(grove->on);
        if (text_equal(word.text, "closed")) {
            grove->on_any_ground = false;
        } else if (!text_equal(word.text, "any") &&
                   (!text_is_id(word.text) ||
                    !text_format(grove->on + used, sizeof grove->on - used, "%s%s", used ? " " : "",
                                 word.text))) {
            return fail(error, "the property \"on\" must be closed, any, or a few terrains");
        }
    }
    return true;
}

static bool read_rules(const json_t *properties, Grove *grove, Error *error) {
    const char *on = "closed";
    if (!field_float(properties, "gap", FIELD_OPTIONAL, MIN_GROVE_GAP, MAX_GROVE_GAP, &grove->gap,
                     error) ||
        !field_int(properties, "count", FIELD_OPTIONAL, 0, MAX_PROPS, &grove->count, error) ||
        !field_text(properties, "on", FIELD_OPTIONAL, &on, error)) {
        return false;
    }
    return read_ground(on, grove, error);
}

static bool read_polygon(const json_t *points, Grove *grove, Error *error) {
    if (json_array_size(points) < 3 || json_array_size(points) > MAX_GROVE_CORNERS) {
        return fail(error, "a grove's polygon must have 3 to %d corners", MAX_GROVE_CORNERS);
    }
    for (size_t i = 0; i < json_array_size(points); i++) {
        CinderVec corner = {0};
        if (!shape_read_xy(json_array_get(points, i), &corner, error)) {
            return false;
        }
        LIST_PUSH(grove->corners, corner);
    }
    return true;
}

static void add_ellipse(CinderVec size, Grove *grove) {
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
        float angle = 2 * CINDER_PI * (float)i / ELLIPSE_CORNERS;
        LIST_PUSH(grove->corners, cinder_vec(size.x * (1 + maths_cos(angle)) / 2,
                                             size.y * (1 + maths_sin(angle)) / 2));
    }
}

static void add_rectangle(CinderVec size, Grove *grove) {
    const CinderVec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        LIST_PUSH(grove->corners, corners[i]);
    }
}

/* In the object's own pixels. */
static bool read_outline(const json_t *object, Grove *grove, Error *error) {
    const json_t *polygon = json_object_get(object, "polygon");
    if (polygon) {
        return read_polygon(polygon, grove, error);
    }
    CinderVec size = {0};
    if (!field_float(object, "width", FIELD_OPTIONAL, 0, CINDER_MAX_NUMBER, &size.x, error) ||
        !field_float(object, "height", FIELD_OPTIONAL, 0, CINDER_MAX_NUMBER, &size.y, error)) {
        return false;
    }
    if (size.x == 0 || size.y == 0) {
        return fail(error, "a grove needs an area; draw a rectangle, an ellipse or a polygon");
    }
    if (json_is_true(json_object_get(object, "ellipse"))) {
        add_ellipse(size, grove);
    } else {
        add_rectangle(size, grove);
    }
    return true;
}

static bool place_outline(const MapReader *reader, Placing placing, Grove *grove, Error *error) {
    for (uint32_t i = 0; i < grove->corners.count; i++) {
        CinderVec *corner = &grove->corners.items[i];
        *corner = shape_to_world(reader, shape_place(placing, *corner));
        if (fabsf(corner->x) > MAX_GROVE_REACH || fabsf(corner->y) > MAX_GROVE_REACH) {
            return fail(error, "the grove reaches too far off the map");
        }
    }
    return true;
}

bool grove_read(MapReader *reader, const json_t *object, LayerScope scope, Error *error) {
    if (!scope.visible || json_is_false(json_object_get(object, "visible"))) {
        return true;
    }
    Map *map = reader->map;
    if (map->groves.count == MAX_GROVES) {
        return fail(error, "more than %d groves", MAX_GROVES);
    }
    LIST_PUSH(map->groves, (Grove){.gap = DEFAULT_GROVE_GAP, .count = MAX_PROPS});
    Grove *grove = &map->groves.items[map->groves.count - 1];
    Placing placing = {0};
    json_t *properties = tiled_properties(object, error);
    bool read = properties && read_kinds(properties, grove, error) &&
                read_rules(properties, grove, error) && read_outline(object, grove, error) &&
                shape_read_placing(object, scope, &placing, error) &&
                place_outline(reader, placing, grove, error);
    json_decref(properties);
    return read;
}
