#include "content/map/reader.h"

static const struct {
    const char *property;
    uint8_t flag;
} ground_properties[] = {{"walkable", CINDER_WALKABLE}, {"buildable", CINDER_BUILDABLE}};

static bool read_ground(const json_t *properties, TileGround *ground, Error *error) {
    for (size_t i = 0; i < COUNT_OF(ground_properties); i++) {
        const json_t *value = json_object_get(properties, ground_properties[i].property);
        if (json_is_true(value)) {
            ground->opens |= ground_properties[i].flag;
        } else if (json_is_false(value)) {
            ground->closes |= ground_properties[i].flag;
        } else if (value) {
            return fail(error, "the property \"%s\" must have the type bool",
                        ground_properties[i].property);
        }
    }
    return true;
}

static bool read_tile(const json_t *tile, TileRange *range, Error *error) {
    int32_t id = 0;
    if (!field_int(tile, "id", FIELD_REQUIRED, 0, TILE_ID_MASK, &id, error)) {
        return fail_in(error, "one of its tiles");
    }
    if ((uint32_t)id >= range->count) {
        return true; /* Tiled keeps the properties of tiles that a smaller picture has lost. */
    }
    json_t *properties = tiled_properties(tile, error);
    bool read = properties && read_ground(properties, &range->ground[id], error);
    json_decref(properties);
    return read || fail_in(error, "tile %d", id);
}

static bool read_grid(const json_t *source, Tileset *set, Error *error) {
    const int32_t pixels = MAX_TILE_PIXELS;
    const int32_t tiles = MAX_TILESET_TILES;
    return field_int(source, "tilewidth", FIELD_REQUIRED, 1, pixels, &set->tile_width, error) &&
           field_int(source, "tileheight", FIELD_REQUIRED, 1, pixels, &set->tile_height, error) &&
           field_int(source, "margin", FIELD_OPTIONAL, 0, pixels, &set->margin, error) &&
           field_int(source, "spacing", FIELD_OPTIONAL, 0, pixels, &set->spacing, error) &&
           field_int(source, "columns", FIELD_REQUIRED, 1, tiles, &set->columns, error) &&
           field_int(source, "tilecount", FIELD_REQUIRED, 1, tiles, &set->tile_count, error);
}

static bool read_terrain(const json_t *source, Tileset *set, Error *error) {
    const char *terrain = "";
    json_t *properties = tiled_properties(source, error);
    bool read =
        properties && field_text(properties, "terrain", FIELD_OPTIONAL, &terrain, error) &&
        (text_copy(set->terrain, sizeof set->terrain, terrain) ||
         fail(error, "the property \"terrain\" is longer than %zu bytes", sizeof set->terrain - 1));
    json_decref(properties);
    text_make_printable(set->terrain, sizeof set->terrain);
    return read;
}

/* The map holds its pictures, so that a save of it is whole whatever becomes of the files. */
static void read_picture(const Map *map, const char *path, Tileset *set) {
    Picture picture;
    if (!picture_read(path, &picture, &set->problem)) {
        return;
    }
    size_t total = picture.encoded.size;
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        total += map->tilesets.items[i].picture.encoded.size;
    }
    if (total <= MAX_MAP_PICTURE_BYTES) {
        set->picture = picture;
    } else {
        error_set(&set->problem, "%s: a map's pictures may take %zu bytes in all", path,
                  MAX_MAP_PICTURE_BYTES);
        free(picture.encoded.data);
    }
}

/* `folder` holds the file that `source` came from. */
static bool read_tileset(Map *map, const json_t *source, const char *folder, TileRange *range,
                         Error *error) {
    const char *picture = NULL;
    const json_t *tiles = NULL;
    if (!field_text(source, "image", FIELD_OPTIONAL, &picture, error) ||
        !field_array(source, "tiles", FIELD_OPTIONAL, &tiles, error)) {
        return false;
    }
    if (!picture) {
        return true;
    }
    Tileset set = {.first_id = range->first_id};
    if (!read_grid(source, &set, error) || !read_terrain(source, &set, error)) {
        return false;
    }
    read_picture(map, path_join(folder, picture).text, &set);
    LIST_PUSH(map->tilesets, set);

    range->count = (uint32_t)set.tile_count;
    range->ground = memory_new(range->count, sizeof *range->ground);
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        if (!read_tile(json_array_get(tiles, i), range, error)) {
            return false;
        }
    }
    return true;
}

static bool read_external(Map *map, const char *path, TileRange *range, Error *error) {
    json_t *source = tiled_file_read(path, MAX_SIDE_FILE_BYTES, error);
    if (!source) {
        return false;
    }
    bool read = read_tileset(map, source, path_folder(path).text, range, error);
    json_decref(source);
    return read || fail_in(error, "%s", path);
}

static bool read_entry(MapReader *reader, const json_t *entry, Error *error) {
    int32_t first_id = 0;
    const char *file = NULL;
    if (!field_int(entry, "firstgid", FIELD_REQUIRED, 1, TILE_ID_MASK, &first_id, error) ||
        !field_text(entry, "source", FIELD_OPTIONAL, &file, error)) {
        return false;
    }
    uint32_t index = reader->ranges.count;
    if (index > 0 && (uint32_t)first_id <= reader->ranges.items[index - 1].first_id) {
        return fail(error, "\"firstgid\" must be above that of the tileset before it");
    }
    LIST_PUSH(reader->ranges, (TileRange){.first_id = (uint32_t)first_id});
    TileRange *range = &reader->ranges.items[index];
    return file
               ? read_external(reader->map, path_join(reader->folder.text, file).text, range, error)
               : read_tileset(reader->map, entry, reader->folder.text, range, error);
}

bool tilesets_read(MapReader *reader, const json_t *root, Error *error) {
    const json_t *entries = NULL;
    if (!field_array(root, "tilesets", FIELD_REQUIRED, &entries, error)) {
        return false;
    }
    if (json_array_size(entries) > MAX_TILESETS) {
        return fail(error, "more than %d tilesets", MAX_TILESETS);
    }
    for (size_t i = 0; i < json_array_size(entries); i++) {
        if (!read_entry(reader, json_array_get(entries, i), error)) {
            return fail_in(error, "tileset %zu", i + 1);
        }
    }
    return true;
}

bool tilesets_ground(const MapReader *reader, uint32_t id, TileGround *ground, Error *error) {
    uint32_t after = reader->ranges.count;
    while (after > 0 && reader->ranges.items[after - 1].first_id > id) {
        after--;
    }
    const TileRange *range = after > 0 ? &reader->ranges.items[after - 1] : NULL;
    if (range && range->count == 0) {
        return fail(error,
                    "tile %u is from a collection of images; paint the ground from a tileset "
                    "that is based on one image",
                    id);
    }
    if (!range || id - range->first_id >= range->count) {
        return fail(error, "tile %u is in no tileset", id);
    }
    *ground = range->ground[id - range->first_id];
    return true;
}
