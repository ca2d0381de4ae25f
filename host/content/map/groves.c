#include <cinder/maths.h>
#include <string.h>

#include "base/maths.h"
#include "content/map/reader.h"

#define DEFAULT_GROVE_GAP 32.0f
#define ARC_STEPS 8 /* in a quarter turn */
#define MAX_WORDS_BYTES 4096

static const char gaps[] = " ,\t\r\n";

static bool read_words(const Properties *properties, const char *name, const char **words,
                       Error *error) {
    return property_text(properties, name, words, error) &&
           (strlen(*words) < MAX_WORDS_BYTES ||
            fail(error, "the property \"%s\" is too long", name));
}

/* Reads one "look" or "look share", and moves `*text` to the comma or the end after it. */
static bool read_kind(const char **text, GroveKind *kind) {
    size_t length = strcspn(*text, gaps);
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
           (**text == '\0' || strchr(gaps, **text));
}

static bool read_kinds(const Properties *properties, Grove *grove, Error *error) {
    const char *text = "";
    if (!read_words(properties, "kinds", &text, error)) {
        return false;
    }
    bool read = true;
    for (text += strspn(text, gaps); read && *text; text += strspn(text, gaps)) {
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
    words += strspn(words, gaps);
    grove->on_any_ground = *words != '\0';
    for (; *words; words += strspn(words, gaps)) {
        int length = (int)strcspn(words, gaps);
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

static bool read_rules(const Properties *properties, Grove *grove, Error *error) {
    const char *on = "closed";
    if (!property_float(properties, "gap", MIN_GROVE_GAP, MAX_GROVE_GAP, &grove->gap, error) ||
        !property_int(properties, "count", 0, MAX_PROPS, &grove->count, error) ||
        !read_words(properties, "on", &on, error)) {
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
        if (!read_xy(json_array_get(points, i), &corner, error)) {
            return false;
        }
        LIST_PUSH(grove->corners, corner);
    }
    return true;
}

/* A rectangle whose corners are rounded with these radii, clockwise from the bottom right. */
static void add_rounded(CinderVec size, CinderVec radii, Grove *grove) {
    static const CinderVec corners[] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};
    int steps = radii.x > 0 ? ARC_STEPS : 0;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        CinderVec centre = {radii.x + corners[i].x * (size.x - 2 * radii.x),
                            radii.y + corners[i].y * (size.y - 2 * radii.y)};
        for (int step = 0; step <= steps; step++) {
            float angle = CINDER_PI / 2 * ((float)i + (float)step / ARC_STEPS);
            LIST_PUSH(grove->corners, cinder_vec(centre.x + radii.x * maths_cos(angle),
                                                 centre.y + radii.y * maths_sin(angle)));
        }
    }
}

/* In the object's own pixels. */
static bool read_outline(const Object *object, CinderVec size, Grove *grove, Error *error) {
    if (object_shape(object, "polygon")) {
        return read_polygon(object_shape(object, "polygon"), grove, error);
    }
    if (size.x <= 0 || size.y <= 0 || object->set) {
        return fail(error, "a grove needs an area; draw a rectangle, an ellipse or a polygon");
    }
    CinderVec radii = {0};
    if (object_shape(object, "ellipse")) {
        radii = cinder_scale(size, 0.5f);
    } else if (object_shape(object, "capsule")) {
        radii.x = radii.y = min_float(size.x, size.y) / 2;
    }
    add_rounded(size, radii, grove);
    return true;
}

static bool read_area(const MapReader *reader, const Object *object, Grove *grove, Error *error) {
    Placing placing;
    if (!object_placing(reader, object, &placing, error) ||
        !read_outline(object, placing.size, grove, error)) {
        return false;
    }
    for (uint32_t i = 0; i < grove->corners.count; i++) {
        CinderVec *corner = &grove->corners.items[i];
        *corner = placing_to_world(reader, &placing, *corner);
        if (fabsf(corner->x) > MAX_GROVE_REACH || fabsf(corner->y) > MAX_GROVE_REACH) {
            return fail(error, "the grove reaches too far off the map");
        }
    }
    return true;
}

bool grove_read(MapReader *reader, const Object *object, Error *error) {
    Map *map = reader->map;
    if (!object->visible) {
        return true;
    }
    if (map->groves.count == MAX_GROVES) {
        return fail(error, "more than %d groves", MAX_GROVES);
    }
    Grove grove = {.gap = DEFAULT_GROVE_GAP, .count = MAX_PROPS};
    if (!read_kinds(&object->properties, &grove, error) ||
        !read_rules(&object->properties, &grove, error) ||
        !read_area(reader, object, &grove, error)) {
        free(grove.kinds.items);
        free(grove.corners.items);
        return false;
    }
    LIST_PUSH(map->groves, grove);
    return true;
}
