/* One tileset, in any of the layouts that Tiled has written. */
#include <string.h>

#include "base/maths.h"
#include "content/map/tiled.h"

#define MAX_WRITTEN_SIDE (1 << 20)

static const struct {
    const char *property;
    uint8_t flag;
} ground_properties[] = {
    {"walkable", CINDER_WALKABLE}, {"buildable", CINDER_BUILDABLE}, {"slippery", CINDER_SLIPPERY}};

/* What the file says of one tile. Before Tiled 1.2, its properties are apart from the rest. */
typedef struct TileEntry {
    int32_t id;
    const json_t *json, *properties;
} TileEntry;

typedef LIST(TileEntry) TileEntries;

static bool list_by_key(json_t *table, bool are_properties, TileEntries *entries, Error *error) {
    for (void *at = json_object_iter(table); at; at = json_object_iter_next(table, at)) {
        const char *key = json_object_iter_key(at);
        char *end = NULL;
        long id = strtol(key, &end, 10);
        if (end == key || *end != '\0' || id < 0 || id > (long)TILE_ID_MASK) {
            return fail(error, "\"%.32s\" is not a tile's id", key);
        }
        const json_t *value = json_object_iter_value(at);
        LIST_PUSH(*entries, (TileEntry){(int32_t)id, are_properties ? NULL : value,
                                        are_properties ? value : NULL});
    }
    return true;
}

static bool list_tiles(const json_t *root, TileEntries *entries, Error *error) {
    json_t *tiles = json_object_get(root, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        TileEntry entry = {.json = json_array_get(tiles, i)};
        entry.properties = json_object_get(entry.json, "properties");
        if (!field_int(entry.json, "id", FIELD_REQUIRED, 0, TILE_ID_MASK, &entry.id, error)) {
            return fail_in(error, "one of its tiles");
        }
        LIST_PUSH(*entries, entry);
    }
    return list_by_key(tiles, false, entries, error) &&
           list_by_key(json_object_get(root, "tileproperties"), true, entries, error);
}

static bool read_ground(TileFacts *tile, Error *error) {
    const Properties properties = {.own = tile->properties};
    tile->ground = (TileGround){0};
    for (size_t i = 0; i < COUNT_OF(ground_properties); i++) {
        const char *name = ground_properties[i].property;
        bool opens = false;
        if (!property_bool(&properties, name, &opens, error)) {
            return false;
        }
        if (opens) {
            tile->ground.opens |= ground_properties[i].flag;
        } else if (json_object_get(tile->properties, name)) {
            tile->ground.closes |= ground_properties[i].flag;
        }
    }
    return true;
}

static bool read_tile(TiledSet *set, const TileEntry *entry, Error *error) {
    if (entry->id >= set->drawn.tile_count) {
        return true; /* Tiled keeps the properties of tiles that a smaller picture has lost. */
    }
    TileFacts *tile = &set->tiles[entry->id];
    tile->json = entry->json ? entry->json : tile->json;
    set->is_animated = set->is_animated || json_object_get(entry->json, "animation");
    if (!entry->properties) {
        return true;
    }
    json_decref(tile->properties);
    tile->properties = properties_flatten(entry->properties);
    return read_ground(tile, error) || fail_in(error, "tile %d", entry->id);
}

static bool read_picture(const TiledSet *set, Picture *picture, Error *error) {
    Path path;
    return side_file_find(set->file, set->picture, set->fence, &path, error) &&
           picture_read(path.text, picture, error);
}

static int32_t tiles_along(const Tileset *grid, int32_t pixels, int32_t tile_size) {
    return max_int(pixels - grid->margin + grid->spacing, 0) / (tile_size + grid->spacing);
}

/* Old files give only the picture's size, and a file made by hand may not give even that. */
static bool count_from_picture(TiledSet *set, Error *error) {
    Picture size = {0};
    const int32_t most = MAX_WRITTEN_SIDE;
    if (!field_int(set->root, "imagewidth", FIELD_OPTIONAL, -1, most, &size.width, error) ||
        !field_int(set->root, "imageheight", FIELD_OPTIONAL, -1, most, &size.height, error)) {
        return false;
    }
    if (size.width <= 0 || size.height <= 0) {
        if (!read_picture(set, &size, error)) {
            return fail_in(error, "only its picture can tell how many tiles it has");
        }
        free(size.encoded.data);
    }
    Tileset *grid = &set->drawn;
    grid->columns = tiles_along(grid, size.width, grid->tile_width);
    int64_t count = (int64_t)grid->columns * tiles_along(grid, size.height, grid->tile_height);
    if (count < 1 || count > MAX_TILESET_TILES) {
        return fail(error, "its picture must hold 1 to %d tiles", MAX_TILESET_TILES);
    }
    grid->tile_count = (int32_t)count;
    return true;
}

static bool read_grid(TiledSet *set, Error *error) {
    const json_t *root = set->root;
    Tileset *grid = &set->drawn;
    const int32_t pixels = MAX_TILE_PIXELS;
    const int32_t tiles = MAX_TILESET_TILES;
    return field_int(root, "tilewidth", FIELD_REQUIRED, 1, pixels, &grid->tile_width, error) &&
           field_int(root, "tileheight", FIELD_REQUIRED, 1, pixels, &grid->tile_height, error) &&
           field_int(root, "margin", FIELD_OPTIONAL, 0, pixels, &grid->margin, error) &&
           field_int(root, "spacing", FIELD_OPTIONAL, 0, pixels, &grid->spacing, error) &&
           field_int(root, "columns", FIELD_OPTIONAL, 0, tiles, &grid->columns, error) &&
           field_int(root, "tilecount", FIELD_OPTIONAL, 0, tiles, &grid->tile_count, error) &&
           ((grid->columns > 0 && grid->tile_count > 0) || count_from_picture(set, error));
}

/* A collection's ids have gaps where images were removed. */
static bool count_collection(TiledSet *set, const TileEntries *entries, Error *error) {
    for (uint32_t i = 0; i < entries->count; i++) {
        set->drawn.tile_count = max_int(set->drawn.tile_count, entries->items[i].id + 1);
    }
    return set->drawn.tile_count <= MAX_TILESET_TILES ||
           fail(error, "its tiles' ids must be below %d", MAX_TILESET_TILES);
}

static bool read_terrain(TiledSet *set, Error *error) {
    const char *words = "";
    char *terrain = set->drawn.terrain;
    const size_t size = sizeof set->drawn.terrain;
    Properties properties = properties_of(set->root);
    bool read = property_text(&properties, "terrain", &words, error) &&
                (text_copy(terrain, size, words) ||
                 fail(error, "the property \"terrain\" is longer than %zu bytes", size - 1));
    json_decref(properties.own);
    for (char *gap = strpbrk(terrain, ",\t\r\n"); gap; gap = strpbrk(gap, ",\t\r\n")) {
        *gap = ' ';
    }
    text_make_printable(terrain, size);
    return read;
}

/* Tiled passes over one that it cannot read. */
static uint32_t unseen_colour(const json_t *root) {
    const char *text = json_string_value(json_object_get(root, "transparentcolor"));
    uint32_t colour = 0;
    return tiled_colour(text, &colour) ? 0xff000000U | colour : 0;
}

/* "topleft", "center", "bottom" and so on. */
static CinderVec anchor_of(const json_t *root) {
    Word word = tiled_word(json_string_value(json_object_get(root, "objectalignment")));
    if (text_equal(word.text, "") || text_equal(word.text, "unspecified")) {
        return cinder_vec(0, 1);
    }
    CinderVec anchor = {0.5f, 0.5f};
    if (strstr(word.text, "left") || strstr(word.text, "right")) {
        anchor.x = strstr(word.text, "left") ? 0 : 1;
    }
    if (strstr(word.text, "top") || strstr(word.text, "bottom")) {
        anchor.y = strstr(word.text, "top") ? 0 : 1;
    }
    return anchor;
}

bool tiled_set_read(TiledSet *set, Error *error) {
    if (json_object_get(set->root, "layers") ||
        (!json_object_get(set->root, "tilewidth") && !json_object_get(set->root, "tiles"))) {
        return fail(error, "not a tileset");
    }
    set->anchor = anchor_of(set->root);
    set->drawn.picture.unseen = unseen_colour(set->root);
    TileEntries entries = {0};
    bool read = field_text(set->root, "image", FIELD_OPTIONAL, &set->picture, error) &&
                list_tiles(set->root, &entries, error) && read_terrain(set, error);
    if (set->picture && text_equal(set->picture, "")) {
        set->picture = NULL;
    }
    if (read && (set->picture ? read_grid(set, error) : count_collection(set, &entries, error))) {
        set->tiles = memory_new((size_t)set->drawn.tile_count + 1, sizeof *set->tiles);
    }
    read = set->tiles != NULL;
    for (uint32_t i = 0; read && i < entries.count; i++) {
        read = read_tile(set, &entries.items[i], error);
    }
    free(entries.items);
    return read;
}

Tileset tiled_set_draw(const TiledSet *set, Findings *warnings) {
    Tileset drawn = set->drawn;
    const char *name = *tiled_name(set->root) ? tiled_name(set->root) : set->picture;
    if (set->is_animated) {
        findings_add(warnings, "tileset \"%.32s\": its animated tiles are drawn still", name);
    }
    if (!read_picture(set, &drawn.picture, &drawn.problem)) {
        return drawn;
    }
    drawn.picture.unseen = set->drawn.picture.unseen;
    int32_t columns = tiles_along(&drawn, drawn.picture.width, drawn.tile_width);
    int32_t rows = tiles_along(&drawn, drawn.picture.height, drawn.tile_height);
    if (columns != drawn.columns || columns * rows < drawn.tile_count) {
        findings_add(warnings,
                     "tileset \"%.32s\": its picture has changed size; open the tileset in Tiled "
                     "and save it again",
                     name);
    }
    return drawn;
}

void tiled_set_free(TiledSet *set) {
    for (int32_t i = 0; set->tiles && i < set->drawn.tile_count; i++) {
        json_decref(set->tiles[i].properties);
    }
    json_decref(set->root);
    free(set->tiles);
    free(set->file);
    free(set);
}
