/* Takes a map's tree of layers apart into blocks of tiles and lists of objects, and counts both. */
#include "base/maths.h"
#include "content/map/reader.h"

static void warn(MapReader *reader, const json_t *layer, const char *warning) {
    findings_add(reader->warnings, "layer \"%.32s\": %s", tiled_name(layer), warning);
}

static void include_cell(Extent *extent, int32_t x, int32_t y) {
    if (extent->left == extent->right) {
        *extent = (Extent){x, y, x + 1, y + 1};
    }
    extent->left = min_int(extent->left, x);
    extent->top = min_int(extent->top, y);
    extent->right = max_int(extent->right, x + 1);
    extent->bottom = max_int(extent->bottom, y + 1);
}

/* An infinite map is as large as what is painted on it. */
static size_t count_tiles(MapReader *reader, const TileBlock *block) {
    size_t count = 0;
    for (int32_t y = 0; y < block->height; y++) {
        const uint32_t *row = &block->tiles[(size_t)y * (size_t)block->width];
        int32_t first = block->width;
        int32_t last = -1;
        for (int32_t x = 0; x < block->width; x++) {
            bool painted = (row[x] & TILE_ID_MASK) != 0;
            count += painted;
            first = min_int(first, painted ? x : block->width);
            last = max_int(last, painted ? x : -1);
        }
        if (last >= 0 && reader->survey->infinite) {
            include_cell(&reader->extent, block->x + first, block->y + y);
            include_cell(&reader->extent, block->x + last, block->y + y);
        }
    }
    return count;
}

static bool read_place(const json_t *holder, const char *x_key, const char *y_key, TileBlock *block,
                       Error *error) {
    int32_t x = 0;
    int32_t y = 0;
    if (!field_int(holder, x_key, FIELD_OPTIONAL, -MAX_PLACE_CELLS, MAX_PLACE_CELLS, &x, error) ||
        !field_int(holder, y_key, FIELD_OPTIONAL, -MAX_PLACE_CELLS, MAX_PLACE_CELLS, &y, error)) {
        return false;
    }
    block->x += x;
    block->y += y;
    return true;
}

/* `block` comes with its place, and the size to take if `json` gives none. */
static bool read_block(MapReader *reader, Layer *layer, const json_t *json, TileBlock block,
                       Error *error) {
    if (!field_int(json, "width", FIELD_OPTIONAL, 0, MAX_PLACE_CELLS, &block.width, error) ||
        !field_int(json, "height", FIELD_OPTIONAL, 0, MAX_PLACE_CELLS, &block.height, error)) {
        return false;
    }
    size_t cells = (size_t)block.width * (size_t)block.height;
    reader->cells += cells;
    if (cells > MAX_BLOCK_CELLS || reader->cells > MAX_COUNTED_CELLS) {
        return fail(error, "too large: the limits are %d cells in a layer and %d in all",
                    MAX_BLOCK_CELLS, MAX_COUNTED_CELLS);
    }
    if (cells == 0) {
        return true;
    }
    block.tiles = memory_new(cells, sizeof *block.tiles);
    bool read = tile_data_read(layer->json, json, &reader->lifted, block.tiles, cells, error);
    size_t painted = read ? count_tiles(reader, &block) : 0;
    reader->survey->tiles += painted;
    if (painted > 0 && reader->cells <= MAX_PLAYED_CELLS) {
        LIST_PUSH(layer->blocks, block);
    } else {
        free(block.tiles);
    }
    return read;
}

/* Tiles lie on the grid, so a layer moves by whole cells. */
static TileBlock shift_of(MapReader *reader, const Layer *layer) {
    CinderVec offset = layer->scope.offset;
    TileBlock shift = {.x = (int32_t)lroundf(offset.x / (float)reader->tile_width),
                       .y = (int32_t)lroundf(offset.y / (float)reader->tile_height)};
    if ((float)shift.x * (float)reader->tile_width != offset.x ||
        (float)shift.y * (float)reader->tile_height != offset.y) {
        warn(reader, layer->json, "its offset is rounded to whole tiles");
    }
    return shift;
}

static bool read_blocks(MapReader *reader, Layer *layer, Error *error) {
    const json_t *json = layer->json;
    TileBlock shift = shift_of(reader, layer);
    if (!read_place(json, "x", "y", &shift, error)) {
        return false;
    }
    const json_t *chunks = json_object_get(json, "chunks");
    if (!json_is_array(chunks)) {
        shift.width = reader->survey->width;
        shift.height = reader->survey->height;
        return (reader->survey->infinite && !json_object_get(json, "data")) ||
               (read_place(json, "startx", "starty", &shift, error) &&
                read_block(reader, layer, json, shift, error));
    }
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        const json_t *chunk = json_array_get(chunks, i);
        TileBlock block = shift;
        bool sized = json_object_get(chunk, "width") && json_object_get(chunk, "height");
        if (!(sized || fail(error, "it has no \"width\" or no \"height\"")) ||
            !read_place(chunk, "x", "y", &block, error) ||
            !read_block(reader, layer, chunk, block, error)) {
            return fail_in(error, "chunk %zu", i + 1);
        }
    }
    return true;
}

static bool read_tile_layer(MapReader *reader, const json_t *json, LayerScope scope, Error *error) {
    Layer layer = {.json = json, .scope = scope};
    bool read = read_blocks(reader, &layer, error);
    if (layer.blocks.count > 0) {
        LIST_PUSH(reader->tile_layers, layer);
    }
    return read;
}

static bool read_object_layer(MapReader *reader, const json_t *json, LayerScope scope,
                              Error *error) {
    const json_t *objects = NULL;
    if (!field_array(json, "objects", FIELD_OPTIONAL, &objects, error)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(objects); i++) {
        if (!json_is_object(json_array_get(objects, i))) {
            return fail(error, "item %zu of \"objects\" is not an object", i + 1);
        }
    }
    reader->survey->objects += json_array_size(objects);
    LIST_PUSH(reader->object_layers, (Layer){.json = json, .scope = scope});
    return true;
}

static void read_blocking(MapReader *reader, const json_t *layer, LayerScope *scope) {
    Properties properties = properties_of(layer);
    Error error;
    if (!property_bool(&properties, "blocks", &scope->blocks, &error)) {
        findings_add(reader->reasons, "layer \"%.32s\": %s", tiled_name(layer), error.text);
    }
    json_decref(properties.own);
}

static bool enter_layer(MapReader *reader, const json_t *layer, LayerScope *scope, Error *error) {
    const float limit = MAX_PLACE_CELLS;
    CinderVec offset = {0};
    float opacity = 1;
    if (!field_float(layer, "offsetx", FIELD_OPTIONAL, -limit, limit, &offset.x, error) ||
        !field_float(layer, "offsety", FIELD_OPTIONAL, -limit, limit, &offset.y, error) ||
        !field_float(layer, "opacity", FIELD_OPTIONAL, 0, limit, &opacity, error)) {
        return false;
    }
    read_blocking(reader, layer, scope);
    scope->offset = cinder_add(scope->offset, offset);
    scope->visible =
        scope->visible && opacity > 0 && !json_is_false(json_object_get(layer, "visible"));
    if (scope->visible && (opacity < 1 || json_object_get(layer, "tintcolor"))) {
        warn(reader, layer, "its opacity and tint are not drawn");
    }
    return true;
}

static bool read_layer(MapReader *reader, const json_t *layer, LayerScope scope, Error *error) {
    const char *type = "";
    if (!field_text(layer, "type", FIELD_REQUIRED, &type, error) ||
        !enter_layer(reader, layer, &scope, error)) {
        return false;
    }
    Word kind = tiled_word(type);
    if (text_equal(kind.text, "tilelayer")) {
        return read_tile_layer(reader, layer, scope, error);
    }
    if (text_equal(kind.text, "objectgroup")) {
        return read_object_layer(reader, layer, scope, error);
    }
    if (text_equal(kind.text, "group")) {
        return ++scope.depth <= MAX_GROUP_DEPTH
                   ? layers_read(reader, layer, scope, error)
                   : fail(error, "groups are nested more than %d deep", MAX_GROUP_DEPTH);
    }
    if (!text_equal(kind.text, "imagelayer")) {
        findings_add(reader->reasons, "layer \"%.32s\": its type, \"%.32s\", is unknown; remove it",
                     tiled_name(layer), type);
    } else if (scope.visible) {
        warn(reader, layer, "image layers are not drawn");
    }
    return true;
}

bool layers_read(MapReader *reader, const json_t *holder, LayerScope scope, Error *error) {
    const json_t *layers = NULL;
    if (!field_array(holder, "layers", FIELD_OPTIONAL, &layers, error)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        if (!read_layer(reader, layer, scope, error)) {
            return fail_in(error, "layer \"%.32s\"", tiled_name(layer));
        }
    }
    return true;
}
