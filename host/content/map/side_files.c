#include <string.h>

#include "content/map/tiled.h"
#include "content/named_file.h"

static char *copy_of(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

bool side_file_find(const char *owner, const char *written, const char *fence, Path *path,
                    Error *error) {
    Path folder = path_folder(owner);
    Path name;
    if (!named_file_find(folder.text, written, fence, &name, error)) {
        return false;
    }
    *path = path_join(folder.text, name.text);
    return true;
}

static json_t *read_side_file(SideFiles *files, const char *path, Error *error) {
    size_t allowed =
        files->bytes_left < MAX_SIDE_FILE_BYTES ? files->bytes_left : MAX_SIDE_FILE_BYTES;
    size_t left = allowed;
    json_t *root = tiled_file_read(path, &left, NULL, error);
    files->bytes_left -= allowed - left;
    return root;
}

/* Takes `root`. */
static const TiledSet *add_set(SideFiles *files, json_t *root, const char *file, bool is_external,
                               Error *error) {
    TiledSet *set = memory_new(1, sizeof *set);
    set->root = root;
    set->file = copy_of(file);
    set->fence = files->fence;
    set->is_external = is_external;
    if (!tiled_set_read(set, error)) {
        tiled_set_free(set);
        if (is_external) {
            error_prefix(error, "%s", file);
        }
        return NULL;
    }
    set->earlier = files->sets;
    files->sets = set;
    return set;
}

const TiledSet *side_files_tileset(SideFiles *files, const char *owner, const json_t *entry,
                                   Error *error) {
    const char *source = json_string_value(json_object_get(entry, "source"));
    if (!source) {
        return add_set(files, json_incref((json_t *)entry), owner, false, error);
    }
    Path path;
    if (!side_file_find(owner, source, files->fence, &path, error)) {
        return NULL;
    }
    for (const TiledSet *set = files->sets; set; set = set->earlier) {
        if (set->is_external && text_equal(set->file, path.text)) {
            return set;
        }
    }
    json_t *root = read_side_file(files, path.text, error);
    return root ? add_set(files, root, path.text, true, error) : NULL;
}

/* A template numbers its tile by a tileset entry of its own, and not by the map's. */
static bool read_template_tile(SideFiles *files, const char *path, Template *template,
                               Error *error) {
    const json_t *entry = json_object_get(template->root, "tileset");
    uint32_t id = 0;
    if (!entry || !tiled_tile_id(json_object_get(template->object, "gid"), &id)) {
        return true;
    }
    int32_t first_id = 1;
    if (!field_int(entry, "firstgid", FIELD_OPTIONAL, 1, TILE_ID_MASK, &first_id, error)) {
        return false;
    }
    template->tile = (id & TILE_ID_MASK) - (uint32_t)first_id;
    template->set = side_files_tileset(files, path, entry, error);
    return template->set != NULL;
}

static bool read_template(SideFiles *files, Template *template, Error *error) {
    Path path;
    if (!side_file_find(files->map_file, template->written, files->fence, &path, error)) {
        return false;
    }
    template->root = read_side_file(files, path.text, error);
    if (!template->root) {
        return false;
    }
    template->object = json_object_get(template->root, "object");
    template->properties = properties_of(template->object).own;
    bool read = json_is_object(template->object)
                    ? read_template_tile(files, path.text, template, error)
                    : fail(error, "not a template: it has no \"object\"");
    return read || fail_in(error, "%s", path.text);
}

const Template *side_files_template(SideFiles *files, const char *written, Error *error) {
    for (uint32_t i = 0; i < files->templates.count; i++) {
        if (text_equal(files->templates.items[i].written, written)) {
            return &files->templates.items[i];
        }
    }
    if (files->templates.count == MAX_TEMPLATES) {
        error_set(error, "more than %d templates", MAX_TEMPLATES);
        return NULL;
    }
    LIST_PUSH(files->templates, (Template){.written = copy_of(written)});
    Template *template = &files->templates.items[files->templates.count - 1];
    if (!read_template(files, template, error)) {
        json_decref(template->root);
        template->root = NULL;
        return NULL;
    }
    return template;
}

void side_files_free(SideFiles *files) {
    while (files->sets) {
        TiledSet *set = files->sets;
        files->sets = set->earlier;
        tiled_set_free(set);
    }
    for (uint32_t i = 0; i < files->templates.count; i++) {
        json_decref(files->templates.items[i].root);
        json_decref(files->templates.items[i].properties);
        free(files->templates.items[i].written);
    }
    free(files->templates.items);
}

bool tileset_survey(const char *path, Tileset *set, Findings *warnings, Error *error) {
    SideFiles files = {.bytes_left = MAX_SIDE_FILES_BYTES};
    json_t *root = read_side_file(&files, path, error);
    const TiledSet *read = root ? add_set(&files, root, path, true, error) : NULL;
    if (read) {
        *set = read->picture ? tiled_set_draw(read, warnings) : read->drawn;
    }
    side_files_free(&files);
    return read != NULL;
}
