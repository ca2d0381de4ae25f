#include <string.h>

#include "content/map/reader.h"

static bool check_layout(const json_t *root, Error *error) {
    const char *orientation = NULL;
    bool infinite = false;
    if (!field_text(root, "orientation", FIELD_OPTIONAL, &orientation, error) ||
        !field_bool(root, "infinite", FIELD_OPTIONAL, &infinite, error)) {
        return false;
    }
    if (!orientation) {
        return fail(error, "not a Tiled map: it has no \"orientation\"");
    }
    if (!text_equal(orientation, "orthogonal")) {
        return fail(error,
                    "the layout is %.32s, and only an orthogonal one can be played; change "
                    "Orientation under Map > Map Properties",
                    orientation);
    }
    if (infinite) {
        return fail(error, "an infinite map cannot be played; untick Infinite under Map > Map "
                           "Properties");
    }
    return true;
}

static bool read_size(MapReader *reader, const json_t *root, Error *error) {
    Battlefield *field = reader->map->battlefield;
    const int32_t pixels = MAX_TILE_PIXELS;
    return field_int(root, "width", FIELD_REQUIRED, 1, MAX_MAP_CELLS, &field->width, error) &&
           field_int(root, "height", FIELD_REQUIRED, 1, MAX_MAP_CELLS, &field->height, error) &&
           field_int(root, "tilewidth", FIELD_REQUIRED, 1, pixels, &reader->tile_width, error) &&
           field_int(root, "tileheight", FIELD_REQUIRED, 1, pixels, &reader->tile_height, error);
}

static bool read_name(Map *map, const json_t *properties, const char *path, Error *error) {
    const char *name = "";
    if (!field_text(properties, "name", FIELD_OPTIONAL, &name, error)) {
        return false;
    }
    if (text_equal(name, "")) {
        const char *file = path_name(path);
        text_format(map->name, sizeof map->name, "%.*s", (int)strcspn(file, "."), file);
    } else if (!text_copy(map->name, sizeof map->name, name)) {
        return fail(error, "the property \"name\" is longer than %d bytes", CINDER_MAX_NAME);
    }
    text_make_printable(map->name, sizeof map->name);
    return true;
}

static bool read_music(Map *map, const json_t *properties, Error *error) {
    const char *music = "";
    if (!field_text(properties, "music", FIELD_OPTIONAL, &music, error)) {
        return false;
    }
    if (!text_equal(music, "") && !text_is_id(music)) {
        return fail(error, "the property \"music\" must name one of the game's pieces, in lower "
                           "case and without \".mid\"");
    }
    return text_copy(map->music, sizeof map->music, music);
}

static bool read_waves(MapReader *reader, const json_t *properties, Error *error) {
    const char *file = "";
    if (!field_text(properties, "waves", FIELD_OPTIONAL, &file, error)) {
        return false;
    }
    if (text_equal(file, "")) {
        return fail(error, "it names no waves; add the file property \"waves\" under Map > Map "
                           "Properties");
    }
    Map *map = reader->map;
    map->waves_file = path_join(reader->folder.text, file);
    return waves_read(map->waves_file.text, reader->lane_names, map->battlefield, error);
}

static bool read_root(MapReader *reader, const json_t *root, const char *path, Error *error) {
    if (!check_layout(root, error) || !read_size(reader, root, error) ||
        !tilesets_read(reader, root, error) ||
        !layers_read(reader, root, (LayerScope){.visible = true}, error) ||
        !objects_finish(reader, error)) {
        return false;
    }
    json_t *properties = tiled_properties(root, error);
    bool read = properties && read_name(reader->map, properties, path, error) &&
                read_music(reader->map, properties, error) && read_waves(reader, properties, error);
    json_decref(properties);
    return read;
}

static void reader_free(MapReader *reader) {
    for (uint32_t i = 0; i < reader->ranges.count; i++) {
        free(reader->ranges.items[i].ground);
    }
    free(reader->ranges.items);
    free(reader->obstacles.items);
}

bool map_read(const char *path, Map *map, Error *error) {
    *map = (Map){0};
    json_t *root = tiled_file_read(path, MAX_MAP_BYTES, error);
    bool read = root != NULL;
    if (root) {
        map->battlefield = memory_new(1, sizeof *map->battlefield);
        text_copy(map->file.text, sizeof map->file.text, path);
        MapReader reader = {.map = map, .folder = path_folder(path)};
        read = read_root(&reader, root, path, error) || fail_in(error, "%s", path);
        reader_free(&reader);
        json_decref(root);
    }
    if (!read) {
        map_free(map);
        text_make_printable(error->text, sizeof error->text); /* it quotes the file */
    }
    return read;
}

size_t battlefield_cells(const Battlefield *field) {
    return (size_t)field->width * (size_t)field->height;
}

void map_free(Map *map) {
    for (uint32_t i = 0; i < map->layers.count; i++) {
        free(map->layers.items[i].tiles);
    }
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        free(map->tilesets.items[i].picture.encoded.data);
    }
    for (uint32_t i = 0; i < map->groves.count; i++) {
        free(map->groves.items[i].corners.items);
        free(map->groves.items[i].kinds.items);
    }
    free(map->groves.items);
    free(map->layers.items);
    free(map->tilesets.items);
    free(map->props.items);
    free(map->battlefield);
    *map = (Map){0};
}
