#include "content/emitter.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "content/choice.h"
#include "content/fields.h"
#include "content/json_file.h"

#define USUAL_CAP 200
#define MAX_RATE 1000
#define MAX_SECONDS 20
#define SHORTEST_LIFE 0.01f
#define MAX_DISTANCE 1000
#define MAX_SPEED 3000
#define MAX_WIDTH 64
#define MAX_LIGHT 250

static const char *const occasions[OCCASION_COUNT] = {
    "always", "spawn", "walk", "windup", "attack", "pulse", "hurt", "change", "die"};
static const char *const shapes[SHAPE_COUNT] = {"disc", "circle", "body", "line", "end", "box"};
static const char *const figures[FIGURE_COUNT] = {
    "point", "star",  "rune",   "puff", "flame", "streak", "shard",    "spike", "ribbon",
    "bolt",  "sheet", "pillar", "glow", "ring",  "arc",    "crescent", "stain"};
static const char *const layers[PARTICLE_LAYER_COUNT] = {"sorted", "under", "over"};
static const char *const bearings[BEARING_COUNT] = {"outward", "ahead", "east"};

static const char *const file_keys[] = {"version", "note", "shake", "emitters", NULL};
static const char *const emitter_keys[] = {
    "note",    "when",   "count",    "rate",    "spacing",  "delay",  "duration",
    "cap",     "seed",   "follows",  "scaled",  "grounded", "from",   "radius",
    "height",  "ahead",  "life",     "bearing", "angle",    "speed",  "rise",
    "gravity", "drag",   "noise",    "spin",    "wind",     "travel", "draw",
    "sheet",   "layer",  "additive", "size",    "width",    "vary",   "rough",
    "sweep",   "colour", "core",     "outline", "opacity",  "light",  NULL};

float curve_at(const Curve *curve, float share) {
    float place = clamp_float(share, 0, 1) * (float)(curve->count - 1);
    uint32_t step = (uint32_t)place;
    uint32_t next = step + 1 < curve->count ? step + 1 : step;
    return spread_at((Spread){curve->steps[step], curve->steps[next]}, place - (float)step);
}

uint32_t colour_step_at(const ColourSteps *colours, float share) {
    uint32_t step = (uint32_t)(clamp_float(share, 0, 1) * (float)colours->count);
    return colours->steps[step < colours->count ? step : colours->count - 1];
}

/* A lone value counts as a list of one. */
static size_t values_in(const json_t *member) {
    return json_is_array(member) ? json_array_size(member) : 1;
}

static const json_t *value_at(const json_t *member, size_t index) {
    return json_is_array(member) ? json_array_get(member, index) : member;
}

static bool take_numbers(const json_t *member, size_t most, Spread limits, Curve *curve) {
    size_t count = values_in(member);
    if (count == 0 || count > most) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *value = value_at(member, i);
        double number = json_number_value(value);
        if (!json_is_number(value) || number < limits.low || number > limits.high) {
            return false;
        }
        curve->steps[i] = (float)number;
    }
    curve->count = (uint32_t)count;
    return true;
}

static bool read_numbers(const json_t *object, const char *key, size_t most, Spread limits,
                         Curve *curve, Error *error) {
    const json_t *member = json_object_get(object, key);
    return !member || take_numbers(member, most, limits, curve) ||
           fail(error, "\"%s\" must be a number from %g to %g, or a list of up to %zu of them", key,
                (double)limits.low, (double)limits.high, most);
}

static bool read_curve(const json_t *object, const char *key, float high, Curve *curve,
                       Error *error) {
    return read_numbers(object, key, MAX_CURVE_STEPS, (Spread){0, high}, curve, error);
}

static bool read_spread(const json_t *object, const char *key, float low, float high,
                        Spread *spread, Error *error) {
    Curve ends = {2, {spread->low, spread->high}};
    if (!read_numbers(object, key, 2, (Spread){low, high}, &ends, error)) {
        return false;
    }
    float last = ends.steps[ends.count - 1];
    *spread = (Spread){min_float(ends.steps[0], last), max_float(ends.steps[0], last)};
    return true;
}

static bool read_colours(const json_t *object, const char *key, ColourSteps *colours,
                         Error *error) {
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return true;
    }
    size_t count = values_in(member);
    bool good = count > 0 && count <= MAX_CURVE_STEPS;
    for (size_t i = 0; good && i < count; i++) {
        good = json_colour(value_at(member, i), &colours->steps[i]);
    }
    colours->count = (uint32_t)count;
    return good ||
           fail(error, "\"%s\" must be a colour such as \"#ff8c1e\", or a list of up to %d of them",
                key, MAX_CURVE_STEPS);
}

/* The first of the choices is the default. */
static bool read_choice(const json_t *object, const char *key, const char *const *choices,
                        size_t count, size_t *index, Error *error) {
    const char *word = choices[0];
    return field_text(object, key, FIELD_OPTIONAL, &word, error) &&
           (choice_find(choices, count, word, index, error) || fail_in(error, "\"%s\"", key));
}

static bool read_number(const json_t *object, const char *key, float low, float high, float *value,
                        Error *error) {
    return field_float(object, key, FIELD_OPTIONAL, low, high, value, error);
}

static bool read_choices(const json_t *object, Emitter *emitter, Error *error) {
    size_t occasion = 0;
    size_t shape = 0;
    size_t bearing = 0;
    size_t figure = 0;
    size_t layer = 0;
    bool good = read_choice(object, "when", occasions, OCCASION_COUNT, &occasion, error) &&
                read_choice(object, "from", shapes, SHAPE_COUNT, &shape, error) &&
                read_choice(object, "bearing", bearings, BEARING_COUNT, &bearing, error) &&
                read_choice(object, "draw", figures, FIGURE_COUNT, &figure, error) &&
                read_choice(object, "layer", layers, PARTICLE_LAYER_COUNT, &layer, error);
    emitter->occasion = (Occasion)occasion;
    emitter->shape = (EmitterShape)shape;
    emitter->bearing = (Bearing)bearing;
    emitter->figure = (Figure)figure;
    emitter->layer = (ParticleLayer)layer;
    return good;
}

static bool read_timing(const json_t *object, Emitter *emitter, Error *error) {
    return field_int(object, "count", FIELD_OPTIONAL, 1, MAX_EMITTER_CAP, &emitter->count, error) &&
           field_int(object, "cap", FIELD_OPTIONAL, 1, MAX_EMITTER_CAP, &emitter->cap, error) &&
           field_int(object, "seed", FIELD_OPTIONAL, 0, INT16_MAX, &emitter->seed, error) &&
           read_number(object, "rate", 0.05f, MAX_RATE, &emitter->rate, error) &&
           read_number(object, "spacing", 1, MAX_DISTANCE, &emitter->spacing, error) &&
           read_number(object, "delay", 0, MAX_SECONDS, &emitter->delay, error) &&
           read_number(object, "duration", 0, MAX_SECONDS, &emitter->duration, error) &&
           read_spread(object, "life", SHORTEST_LIFE, MAX_SECONDS, &emitter->life, error);
}

static bool read_start(const json_t *object, Emitter *emitter, Error *error) {
    emitter->grounded = emitter->layer == PARTICLES_UNDER;
    return field_bool(object, "follows", FIELD_OPTIONAL, &emitter->follows, error) &&
           field_bool(object, "scaled", FIELD_OPTIONAL, &emitter->scaled, error) &&
           field_bool(object, "grounded", FIELD_OPTIONAL, &emitter->grounded, error) &&
           read_spread(object, "radius", 0, MAX_DISTANCE, &emitter->radius, error) &&
           read_spread(object, "height", -MAX_DISTANCE, MAX_DISTANCE, &emitter->height, error) &&
           read_number(object, "ahead", -MAX_DISTANCE, MAX_DISTANCE, &emitter->ahead, error);
}

static bool read_motion(const json_t *object, Emitter *emitter, Error *error) {
    return read_spread(object, "angle", -360, 360, &emitter->angle, error) &&
           read_spread(object, "speed", -MAX_SPEED, MAX_SPEED, &emitter->speed, error) &&
           read_spread(object, "rise", -MAX_SPEED, MAX_SPEED, &emitter->rise, error) &&
           read_number(object, "gravity", -MAX_SPEED, MAX_SPEED, &emitter->gravity, error) &&
           read_number(object, "wind", -MAX_SPEED, MAX_SPEED, &emitter->wind, error) &&
           read_number(object, "spin", -MAX_SPEED, MAX_SPEED, &emitter->spin, error) &&
           read_number(object, "drag", 0, 100, &emitter->drag, error) &&
           read_number(object, "noise", 0, 100, &emitter->noise, error) &&
           read_number(object, "travel", 0, 2, &emitter->travel, error);
}

static bool read_appearance(const json_t *object, Emitter *emitter, Error *error) {
    float largest = emitter->figure >= FIGURE_PILLAR ? MAX_FLAT_SIZE : MAX_PARTICLE_SIZE;
    const char *sheet = "";
    emitter->additive = emitter->figure == FIGURE_GLOW;
    bool good = field_bool(object, "additive", FIELD_OPTIONAL, &emitter->additive, error) &&
                field_text(object, "sheet", FIELD_OPTIONAL, &sheet, error) &&
                read_curve(object, "size", largest, &emitter->size, error) &&
                read_curve(object, "width", MAX_WIDTH, &emitter->width, error) &&
                read_curve(object, "opacity", 1, &emitter->opacity, error) &&
                read_number(object, "vary", 0, 1, &emitter->vary, error) &&
                read_number(object, "rough", 0, 1, &emitter->rough, error) &&
                read_number(object, "sweep", -360, 360, &emitter->sweep, error) &&
                read_number(object, "light", 0, MAX_LIGHT, &emitter->light, error) &&
                read_colours(object, "colour", &emitter->colour, error) &&
                read_colours(object, "core", &emitter->core, error) &&
                read_colours(object, "outline", &emitter->outline, error);
    if (good && emitter->figure == FIGURE_SHEET && !text_is_id(sheet)) {
        return fail(error, "\"sheet\" must name a sheet in art/, in lower-case letters, digits and "
                           "hyphens");
    }
    text_copy(emitter->sheet, sizeof emitter->sheet, sheet);
    return good;
}

static bool check_sense(const Emitter *emitter, Error *error) {
    int ways = (emitter->count > 0) + (emitter->rate > 0) + (emitter->spacing > 0);
    if (ways != 1) {
        return fail(error, "give exactly one of \"count\", \"rate\" and \"spacing\"");
    }
    if (emitter->figure == FIGURE_RIBBON && emitter->spacing == 0) {
        return fail(error, "a ribbon needs \"spacing\", the length of each piece");
    }
    if (emitter->follows && emitter->spacing > 0) {
        return fail(error, "what is left behind by \"spacing\" cannot also follow");
    }
    return true;
}

static bool read_emitter(const json_t *object, size_t place, Emitter *emitter, Error *error) {
    *emitter = (Emitter){.cap = USUAL_CAP,
                         .seed = -1 - (int32_t)place,
                         .life = {1, 1},
                         .size = {1, {1}},
                         .width = {1, {1}},
                         .opacity = {1, {1}},
                         .sweep = 180,
                         .colour = {1, {0xffffff}}};
    return fields_are_known(object, emitter_keys, error) && read_choices(object, emitter, error) &&
           read_timing(object, emitter, error) && read_start(object, emitter, error) &&
           read_motion(object, emitter, error) && read_appearance(object, emitter, error) &&
           check_sense(emitter, error);
}

static bool read_root(const json_t *root, Emitters *emitters, Error *error) {
    int32_t version = 0;
    if (!field_int(root, "version", FIELD_REQUIRED, 1, INT32_MAX, &version, error)) {
        return false;
    }
    if (version != EMITTER_VERSION) {
        return fail(error, "it is in version %d of the format, and this game reads version %d",
                    version, EMITTER_VERSION);
    }
    const json_t *list = NULL;
    if (!fields_are_known(root, file_keys, error) ||
        !read_number(root, "shake", 0, 1, &emitters->shake, error) ||
        !field_array(root, "emitters", FIELD_REQUIRED, &list, error)) {
        return false;
    }
    size_t count = json_array_size(list);
    if (count == 0 || count > MAX_EMITTERS) {
        return fail(error, "\"emitters\" must hold from 1 to %d", MAX_EMITTERS);
    }
    emitters->count = (uint32_t)count;
    emitters->items = memory_new(count, sizeof *emitters->items);
    for (size_t i = 0; i < count; i++) {
        if (!read_emitter(json_array_get(list, i), i, &emitters->items[i], error)) {
            return fail_in(error, "emitter %zu", i + 1);
        }
    }
    return true;
}

void emitters_free(Emitters *emitters) {
    free(emitters->items);
    *emitters = (Emitters){0};
}

bool emitters_read(const char *path, Emitters *emitters, Error *error) {
    *emitters = (Emitters){0};
    json_t *root = json_file_read(path, MAX_EMITTER_BYTES, error);
    if (!root) {
        return false;
    }
    bool good = read_root(root, emitters, error);
    json_decref(root);
    if (!good) {
        emitters_free(emitters);
        error_prefix(error, "%s", path);
    }
    return good;
}
