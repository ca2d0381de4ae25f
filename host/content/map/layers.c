#include "content/map/reader.h"

/* Lays a layer's tiles over the ground made so far. */
static bool paint_ground(MapReader *reader, uint32_t *tiles, Error *error) {
    Battlefield *field = reader->map->battlefield;
    for (int32_t cell = 0; cell < field->width * field->height; cell++) {
        uint32_t id = tiles[cell] & TILE_ID_MASK;
        TileGround tile = {0};
        if (id == 0) {
            tiles[cell] = 0; /* an empty cell may still carry flip bits */
        } else if (!tilesets_ground(reader, id, &tile, error)) {
            return fail_in(error, "cell %d, %d", cell % field->width, cell / field->width);
        }
        field->ground[cell] = (uint8_t)((field->ground[cell] | tile.opens) & ~tile.closes);
    }
    return true;
}

static bool read_tile_layer(MapReader *reader, const json_t *layer, LayerScope scope,
                            Error *error) {
    if (++reader->tile_layer_count > MAX_TILE_LAYERS) {
        return fail(error, "more than %d tile layers", MAX_TILE_LAYERS);
    }
    if (scope.offset.x != 0 || scope.offset.y != 0) {
        return fail(error, "tiles must lie on the grid; set the offset of this layer, and of any "
                           "group that holds it, to 0");
    }
    size_t count = battlefield_cells(reader->map->battlefield);
    uint32_t *tiles = memory_new(count, sizeof *tiles);
    bool read = tile_data_read(layer, tiles, count, error) && paint_ground(reader, tiles, error);
    if (read && scope.visible) {
        LIST_PUSH(reader->map->layers, (TileLayer){tiles});
    } else {
        free(tiles);
    }
    return read;
}

static bool enter_layer(const json_t *layer, LayerScope *scope, Error *error) {
    const float limit = (float)(MAX_MAP_CELLS * MAX_TILE_PIXELS);
    CinderVec offset = {0};
    bool visible = true;
    if (!field_float(layer, "offsetx", FIELD_OPTIONAL, -limit, limit, &offset.x, error) ||
        !field_float(layer, "offsety", FIELD_OPTIONAL, -limit, limit, &offset.y, error) ||
        !field_bool(layer, "visible", FIELD_OPTIONAL, &visible, error) ||
        !tiled_flag(layer, "blocks", &scope->blocks, error)) {
        return false;
    }
    scope->offset = cinder_add(scope->offset, offset);
    scope->visible = scope->visible && visible;
    return true;
}

static bool read_layer(MapReader *reader, const json_t *layer, LayerScope scope, Error *error) {
    const char *type = "";
    if (!field_text(layer, "type", FIELD_REQUIRED, &type, error) ||
        !enter_layer(layer, &scope, error)) {
        return false;
    }
    if (text_equal(type, "tilelayer")) {
        return read_tile_layer(reader, layer, scope, error);
    }
    if (text_equal(type, "objectgroup")) {
        return objects_read(reader, layer, scope, error);
    }
    if (text_equal(type, "group")) {
        return ++scope.depth <= MAX_GROUP_DEPTH
                   ? layers_read(reader, layer, scope, error)
                   : fail(error, "groups are nested more than %d deep", MAX_GROUP_DEPTH);
    }
    return text_equal(type, "imagelayer") || fail(error, "unknown type \"%.64s\"", type);
}

bool layers_read(MapReader *reader, const json_t *holder, LayerScope scope, Error *error) {
    const json_t *layers = NULL;
    if (!field_array(holder, "layers", FIELD_REQUIRED, &layers, error)) {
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
