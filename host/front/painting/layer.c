#include "front/painting/layer.h"

#include "content/choice.h"
#include "content/fields.h"
#include "content/json_file.h"
#include "front/render/look.h"

#define MAX_PAINTING_BYTES 65536
#define MAX_REACH 2048.0f
#define MAX_LETTER_SIZE 128.0f
#define MAX_COPIES 1000

static const char *const kind_names[LAYER_KIND_COUNT] = {
    "sky",  "moon",  "clouds",    "mist", "ridge",  "glow",     "rays",
    "beam", "shade", "lettering", "look", "lights", "particles"};

static bool read_numbers(const json_t *object, const char *key, float *numbers, size_t least,
                         size_t most, Error *error) {
    const json_t *array = json_object_get(object, key);
    size_t count = json_array_size(array);
    bool good = !array || (count >= least && count <= most);
    for (size_t i = 0; good && i < count; i++) {
        numbers[i] = (float)json_number_value(json_array_get(array, i));
        good = json_is_number(json_array_get(array, i)) && fabsf(numbers[i]) <= MAX_REACH;
    }
    return good || fail(error, "\"%s\" must be from %zu to %zu numbers, each within %g of zero",
                        key, least, most, (double)MAX_REACH);
}

static bool read_shape(const json_t *object, Layer *layer, Error *error) {
    float at[2] = {0};
    float size[2] = {0};
    if (!read_numbers(object, "at", at, 2, 2, error) ||
        !read_numbers(object, "size", size, 2, 2, error) ||
        !read_numbers(object, "line", layer->line, 2, MAX_LINE_HEIGHTS, error)) {
        return false;
    }
    layer->at = cinder_vec(at[0], at[1]);
    layer->size = cinder_vec(max_float(size[0], 1), max_float(size[1], 1));
    layer->line_count = (int)json_array_size(json_object_get(object, "line"));
    if (layer->kind == LAYER_LETTERING && layer->size.y > MAX_LETTER_SIZE) {
        return fail(error, "lettering may be %g tall at most", (double)MAX_LETTER_SIZE);
    }
    return layer->kind != LAYER_RIDGE || layer->line_count > 0 ||
           fail(error, "a ridge needs a \"line\"");
}

static bool read_colours(const json_t *object, Layer *layer, Error *error) {
    const json_t *array = NULL;
    if (!field_array(object, "colours", FIELD_OPTIONAL, &array, error)) {
        return false;
    }
    if (json_array_size(array) > MAX_LAYER_COLOURS) {
        return fail(error, "a layer may have %d colours at most", MAX_LAYER_COLOURS);
    }
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!json_colour(json_array_get(array, i), &layer->colours[i])) {
            return fail(error, "a colour must be written \"#rrggbb\"");
        }
    }
    layer->colour_count = max_int((int)json_array_size(array), 1);
    return true;
}

static bool read_figures(const json_t *object, Layer *layer, Error *error) {
    const struct {
        const char *key;
        float *value;
        float low, high;
    } figures[] = {{"strength", &layer->strength, 0, 1}, {"flicker", &layer->flicker, 0, 1},
                   {"depth", &layer->depth, 0, 2},       {"drift", &layer->drift, -200, 200},
                   {"rough", &layer->rough, 0, 200},     {"crags", &layer->crags, 0, 1},
                   {"trees", &layer->trees, 0, 300},     {"grass", &layer->grass, 0, 40},
                   {"scale", &layer->scale, 0.1f, 4},    {"haze", &layer->haze, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (!field_float(object, figures[i].key, FIELD_OPTIONAL, figures[i].low, figures[i].high,
                         figures[i].value, error)) {
            return false;
        }
    }
    return field_int(object, "seed", FIELD_OPTIONAL, 0, INT16_MAX, &layer->seed, error) &&
           field_int(object, "count", FIELD_OPTIONAL, 1, MAX_COPIES, &layer->count, error) &&
           field_int(object, "facing", FIELD_OPTIONAL, 0, DIRECTION_COUNT - 1, &layer->facing,
                     error) &&
           field_bool(object, "follows", FIELD_OPTIONAL, &layer->follows, error);
}

static bool read_layer(const json_t *object, Layer *layer, Error *error) {
    static const char *const keys[] = {
        "note",   "kind",  "at",      "size",  "colours", "strength", "flicker", "depth", "drift",
        "seed",   "count", "follows", "line",  "rough",   "crags",    "trees",   "grass", "name",
        "plugin", "clip",  "facing",  "scale", "haze",    "text",     "letters", NULL};
    *layer = (Layer){.strength = 1, .count = 1, .scale = 1, .facing = DIRECTION_SOUTH};
    const char *kind = "";
    const char *text = "";
    size_t index = 0;
    if (!fields_are_known(object, keys, error) ||
        !field_text(object, "kind", FIELD_REQUIRED, &kind, error) ||
        !choice_find(kind_names, LAYER_KIND_COUNT, kind, &index, error) ||
        !field_id(object, "name", FIELD_OPTIONAL, layer->name, error) ||
        !field_text(object, "letters", FIELD_OPTIONAL, &text, error) ||
        !field_text(object, "text", FIELD_OPTIONAL, &text, error)) {
        return false;
    }
    layer->kind = (LayerKind)index;
    layer->is_translated = json_object_get(object, "text");
    text_copy(layer->text, sizeof layer->text, text);
    return field_id(object, "plugin", FIELD_OPTIONAL, layer->plugin, error) &&
           field_id(object, "clip", FIELD_OPTIONAL, layer->clip, error) &&
           read_shape(object, layer, error) && read_colours(object, layer, error) &&
           read_figures(object, layer, error);
}

static bool read_layers(const json_t *root, Layers *layers, Error *error) {
    const json_t *array = NULL;
    if (!field_array(root, "layers", FIELD_REQUIRED, &array, error)) {
        return false;
    }
    if (layers->count + json_array_size(array) > MAX_LAYERS) {
        return fail(error, "a painting may have %d layers at most", MAX_LAYERS);
    }
    for (size_t i = 0; i < json_array_size(array); i++) {
        Layer layer;
        if (!read_layer(json_array_get(array, i), &layer, error)) {
            return fail_in(error, "layer %zu", i + 1);
        }
        LIST_PUSH(*layers, layer);
    }
    return true;
}

/* Also gives the name of the painting that it is painted over, or "". */
static json_t *open_painting(const char *assets_folder, const char *name, Path *path,
                             char over[ID_SIZE], Error *error) {
    static const char *const keys[] = {"version", "note", "over", "layers", NULL};
    text_format(path->text, sizeof path->text, "%s/paintings/%s.json", assets_folder, name);
    json_t *root = json_file_read(path->text, MAX_PAINTING_BYTES, error);
    int32_t version = 0;
    if (root && !(fields_are_known(root, keys, error) &&
                  field_int(root, "version", FIELD_REQUIRED, 1, 1, &version, error) &&
                  field_id(root, "over", FIELD_OPTIONAL, over, error))) {
        error_prefix(error, "%s", path->text);
        json_decref(root);
        return NULL;
    }
    return root;
}

static bool read_ground(const char *assets_folder, const char *name, Layers *layers, Error *error) {
    Path path;
    char over[ID_SIZE];
    json_t *root = open_painting(assets_folder, name, &path, over, error);
    if (!root) {
        return false;
    }
    bool read = over[0] ? fail(error, "it lies over another, so none can lie over it")
                        : read_layers(root, layers, error);
    json_decref(root);
    return read || fail_in(error, "%s", path.text);
}

bool painting_read(const char *assets_folder, const char *name, Layers *layers, Error *error) {
    Path path;
    char over[ID_SIZE];
    json_t *root = open_painting(assets_folder, name, &path, over, error);
    if (!root) {
        return false;
    }
    bool read = (!over[0] || read_ground(assets_folder, over, layers, error)) &&
                read_layers(root, layers, error);
    json_decref(root);
    return read || fail_in(error, "%s", path.text);
}
