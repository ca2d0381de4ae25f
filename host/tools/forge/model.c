/* Reads a model file onto whatever its includes have left. A material, bone or clip that is named
 * again is changed field by field; a part is replaced. */
#include "tools/forge/model.h"

#include "base/hash.h"
#include "content/json_file.h"
#include "os/files.h"
#include "tools/forge/schema.h"

static const Placement UNMOVED = {.scale = {1, 1, 1}};
static const Clip NEW_CLIP = {.name = {"idle"}, .frames = 1, .milliseconds = 100, .loop = true};

typedef bool EntryReader(Model *model, const Name *name, json_t *json, Error *error);

/* Reads each entry of the object under `key`, if there is one. */
static bool read_section(Model *model, json_t *root, const char *key, EntryReader *read,
                         Error *error) {
    json_t *section = json_object_get(root, key);
    if (section && !json_is_object(section)) {
        return fail(error, "%s: expected an object, in braces", key);
    }
    const char *text = NULL;
    json_t *entry = NULL;
    json_object_foreach(section, text, entry) {
        Name name;
        if (!text_is_id(text) || !text_copy(name.text, sizeof name.text, text)) {
            return fail(error,
                        "%s: \"%s\": a name is 1 to %d lower-case letters, digits and hyphens", key,
                        text, MAX_MODEL_NAME);
        }
        if (!read(model, &name, entry, error)) {
            return fail_in(error, "%s: %s", key, text);
        }
    }
    return true;
}

/* Puts `item` at `place` in a list, or at the end if that is NOTHING. */
#define STORE(list, place, item)                                                                   \
    do {                                                                                           \
        if ((place) == NOTHING) {                                                                  \
            LIST_PUSH(list, item);                                                                 \
        } else {                                                                                   \
            (list).items[(place)-1] = (item);                                                      \
        }                                                                                          \
    } while (0)

static bool has_room(uint32_t place, uint32_t count, uint32_t limit, Error *error) {
    return place != NOTHING || count < limit || fail(error, "there may be at most %u", limit);
}

static bool read_material(Model *model, const Name *name, json_t *json, Error *error) {
    uint32_t place = FIND_NAMED(model->materials, name->text);
    uint32_t source = place;
    json_t *like = json_object_get(json, "like");
    if (like && !field_material((Reading){NULL, like, &source, model}, error)) {
        return fail_in(error, "like");
    }
    Material material = {.opacity = 1, .outline = true};
    if (source != NOTHING) {
        material = *model_material(model, source);
    }
    material.name = *name;
    if (!has_room(place, model->materials.count, MAX_MATERIALS, error) ||
        !fields_read(MATERIAL_FIELDS, json, &material, model, error)) {
        return false;
    }
    if (source == NOTHING && !json_object_get(json, "ramp")) {
        return fail(error, "needs a \"ramp\", or another material to be \"like\"");
    }
    STORE(model->materials, place, material);
    return true;
}

static bool read_bone(Model *model, const Name *name, json_t *json, Error *error) {
    uint32_t place = FIND_NAMED(model->bones, name->text);
    Bone bone = {.name = *name, .rest = UNMOVED};
    if (place != NOTHING) {
        bone = model->bones.items[place - 1];
    }
    if (!has_room(place, model->bones.count, MAX_BONES, error) ||
        !fields_read(BONE_FIELDS, json, &bone, model, error)) {
        return false;
    }
    if (place != NOTHING && (bone.parent >= place || bone.reach >= place)) {
        return fail(error, "its parent and reach must be bones that were defined before it");
    }
    STORE(model->bones, place, bone);
    return true;
}

static void oppose(Track *track, Vec3 factors) {
    track->late = !track->late;
    for (uint32_t i = 0; i < track->count; i++) {
        track->keys[i] = vec3_times(track->keys[i], factors);
    }
}

/* What the other arm or leg does in a gait: the mirror image, half a loop later. */
static Motion opposite_of(Motion motion) {
    oppose(&motion.at, (Vec3){-1, 1, 1});
    oppose(&motion.turn, (Vec3){1, -1, -1});
    oppose(&motion.scale, (Vec3){1, 1, 1});
    return motion;
}

static bool read_motion(Model *model, json_t *json, Clip *clip, Motion *motion, Error *error) {
    if (json_is_null(json)) {
        *motion = (Motion){0};
        return true;
    }
    uint32_t other = NOTHING;
    if (!fields_read_one(&OPPOSITE_FIELD, json, &other, model, error)) {
        return false;
    }
    if (other != NOTHING) {
        *motion = opposite_of(clip->motions[other - 1]);
    }
    return fields_read(MOTION_FIELDS, json, motion, model, error);
}

static bool read_motions(Model *model, json_t *motions, Clip *clip, Error *error) {
    if (motions && !json_is_object(motions)) {
        return fail(error, "expected an object, in braces");
    }
    const char *name = NULL;
    json_t *motion = NULL;
    json_object_foreach(motions, name, motion) {
        uint32_t bone = NOTHING;
        if (!REQUIRE_NAMED(model->bones, "bone", name, &bone, error)) {
            return false;
        }
        if (!read_motion(model, motion, clip, &clip->motions[bone - 1], error)) {
            return fail_in(error, "%s", name);
        }
    }
    return true;
}

static bool read_clip(Model *model, const Name *name, json_t *json, Error *error) {
    uint32_t place = FIND_NAMED(model->clips, name->text);
    if (!has_room(place, model->clips.count, MAX_CLIPS, error)) {
        return false;
    }
    if (place == NOTHING) {
        LIST_PUSH(model->clips, NEW_CLIP);
        place = model->clips.count;
        model->clips.items[place - 1].name = *name;
    }
    Clip *clip = &model->clips.items[place - 1];
    uint32_t like = NOTHING;
    if (!fields_read_one(&LIKE_CLIP_FIELD, json, &like, model, error)) {
        return false;
    }
    if (like != NOTHING) {
        *clip = model->clips.items[like - 1];
    }
    clip->name = *name;
    return fields_read(CLIP_FIELDS, json, clip, model, error) &&
           (read_motions(model, json_object_get(json, "bones"), clip, error) ||
            fail_in(error, "bones"));
}

static Node new_node(void) {
    return (Node){.placement = UNMOVED, .repeat.count = 1};
}

static bool check_inks(const Stamp *stamp, Error *error) {
    for (int32_t y = 0; y < stamp->height; y++) {
        for (const char *mark = stamp->rows[y]; *mark; mark++) {
            if (*mark >= 'a' && stamp->inks[*mark - 'a'].material == NOTHING) {
                return fail(error, "pixels: row %d: \"%c\" is not among its \"inks\"", y + 1,
                            *mark);
            }
        }
    }
    return true;
}

static bool read_shape(Model *model, json_t *json, Part *part, Error *error) {
    Shape shape = {.node = new_node(),
                   .size = {1, 1, 1},
                   .radius = {1, 1},
                   .span = {0, 1},
                   .cell = {8, 5},
                   .height = 1,
                   .tip = 1,
                   .rough.size = 4};
    Reading kind = {&SHAPE_KIND_FIELD, json_object_get(json, "shape"), &shape.kind, model};
    if (!field_choice(kind, error)) {
        return fail_in(error, "shape");
    }
    if (!fields_read(FIELDS_OF_SHAPE[shape.kind], json, &shape, model, error) ||
        !check_inks(&shape.stamp, error)) {
        return false;
    }
    /* A cut with no material of its own shows the inside of what it cuts. */
    if (shape.node.material == NOTHING && shape.operation != OPERATION_CUT) {
        shape.node.material = part->node.material;
        if (shape.node.material == NOTHING) {
            return fail(error, "needs a \"material\", as its part has none");
        }
    }
    LIST_PUSH(part->shapes, shape);
    return true;
}

static bool read_part(Model *model, const Name *name, json_t *json, Error *error) {
    uint32_t place = FIND_NAMED(model->parts, name->text);
    if (!has_room(place, model->parts.count, MAX_PARTS, error)) {
        return false;
    }
    if (place != NOTHING) {
        free(model->parts.items[place - 1].shapes.items);
    }
    Part blank = {.name = *name, .node = new_node(), .during = {0, 1}, .zooms = {0, INFINITY}};
    STORE(model->parts, place, blank);
    if (json_is_null(json)) {
        return place != NOTHING || fail(error, "there is no such part to remove");
    }

    Part *part = &model->parts.items[(place == NOTHING ? model->parts.count : place) - 1];
    if (!fields_read(PART_FIELDS, json, part, model, error)) {
        return false;
    }
    if (part->during.first >= part->during.second) {
        return fail(error, "during: the start must come before the end");
    }
    json_t *shapes = json_object_get(json, "shapes");
    if (json_array_size(shapes) == 0 || json_array_size(shapes) > MAX_SHAPES) {
        return fail(error, "shapes: expected a list of 1 to %d shapes", MAX_SHAPES);
    }
    for (size_t i = 0; i < json_array_size(shapes); i++) {
        if (!read_shape(model, json_array_get(shapes, i), part, error)) {
            return fail_in(error, "shape %zu", i + 1);
        }
    }
    return true;
}

typedef struct Loader {
    Model *model;
    const char *library;
    uint32_t depth, files;
    LIST(Path) finished;
} Loader;

/* Reading a file twice would undo what has been built on it in between. */
static bool has_read(const Loader *loader, const char *path) {
    for (uint32_t i = 0; i < loader->finished.count; i++) {
        if (text_equal(loader->finished.items[i].text, path)) {
            return true;
        }
    }
    return false;
}

static bool read_file(Loader *loader, const char *path, Error *error);

static bool read_include(Loader *loader, const char *from, const char *name, Error *error) {
    if (!name) {
        return fail(error, "expected a list of file names");
    }
    if (loader->depth >= MAX_INCLUDE_DEPTH || loader->files >= MAX_MODEL_FILES) {
        return fail(error, "more than %d files, or more than %d deep: does one include itself?",
                    MAX_MODEL_FILES, MAX_INCLUDE_DEPTH);
    }
    Path folder = path_folder(from);
    Path path = path_join(folder.text, name);
    /* A file may build on the library's file of the same name. */
    if (text_equal(name, path_name(from)) || !file_exists(path.text)) {
        path = path_join(loader->library, name);
    }
    if (!file_exists(path.text)) {
        return fail(error, "\"%s\" is neither beside this file nor in %s", name, loader->library);
    }
    if (has_read(loader, path.text)) {
        return true;
    }
    bool read = read_file(loader, path.text, error);
    LIST_PUSH(loader->finished, path);
    return read;
}

static bool read_root(Loader *loader, const char *path, json_t *root, Error *error) {
    if (json_number_value(json_object_get(root, "version")) != MODEL_VERSION) {
        return fail(error,
                    "version: expected the number %d, the only version that this forge reads",
                    MODEL_VERSION);
    }
    json_t *includes = json_object_get(root, "include");
    if (includes && !json_is_array(includes)) {
        return fail(error, "include: expected a list of file names");
    }
    for (size_t i = 0; i < json_array_size(includes); i++) {
        if (!read_include(loader, path, json_string_value(json_array_get(includes, i)), error)) {
            return fail_in(error, "include");
        }
    }
    Model *model = loader->model;
    return read_section(model, root, "materials", read_material, error) &&
           fields_read(MODEL_FIELDS, root, model, model, error) &&
           read_section(model, root, "bones", read_bone, error) &&
           read_section(model, root, "clips", read_clip, error) &&
           fields_read_one(&ONLY_FIELD, root, model, model, error) &&
           read_section(model, root, "parts", read_part, error);
}

static bool read_file(Loader *loader, const char *path, Error *error) {
    json_t *root = json_file_read(path, MAX_MODEL_BYTES, error);
    if (!root) {
        return false;
    }
    char *compact = json_dumps(root, JSON_COMPACT | JSON_ENCODE_ANY);
    loader->model->digest = hash_text(loader->model->digest, compact);
    free(compact);
    loader->files++;
    loader->depth++;
    bool read = read_root(loader, path, root, error);
    loader->depth--;
    json_decref(root);
    return read || fail_in(error, "%s", path);
}

bool model_read(const char *path, const char *library, Model *model, Error *error) {
    *model =
        (Model){.camera = {.elevation = 30, .zoom = 1}, .contrast = 1, .lines = 1, .floor = true};
    Loader loader = {.model = model, .library = library};
    bool read = read_file(&loader, path, error);
    free(loader.finished.items);
    if (!read) {
        return false;
    }
    if (model->clips.count == 0) {
        LIST_PUSH(model->clips, NEW_CLIP);
    }
    bool has_width = model->canvas.first >= 1;
    if (has_width != (model->canvas.second >= 1)) {
        return fail(error, "%s: canvas: give both a width and a height", path);
    }
    if (!has_width && (model->layout == LAYOUT_TILES || model->backdrop != NOTHING)) {
        return fail(error, "%s: tiles and backdrops need a \"canvas\"", path);
    }
    return true;
}

void model_scale(Model *model, float factor) {
    model->camera.zoom *= factor;
    model->canvas.first = ceilf(model->canvas.first * factor);
    model->canvas.second = ceilf(model->canvas.second * factor);
}

void model_free(Model *model) {
    for (uint32_t i = 0; i < model->parts.count; i++) {
        free(model->parts.items[i].shapes.items);
    }
    free(model->materials.items);
    free(model->bones.items);
    free(model->parts.items);
    free(model->clips.items);
}
