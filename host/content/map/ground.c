/* Lays the blocks of tiles out on the battlefield. */
#include "base/maths.h"
#include "content/map/reader.h"

static bool take_size(MapReader *reader) {
    const MapSurvey *survey = reader->survey;
    if (survey->width > MAX_MAP_CELLS || survey->height > MAX_MAP_CELLS) {
        findings_add(reader->reasons, "it is %d by %d tiles, and the most is %d a side; %s",
                     survey->width, survey->height, MAX_MAP_CELLS,
                     survey->infinite ? "erase the tiles that lie far out"
                                      : "choose Map > Resize Map");
        return false;
    }
    if (survey->width == 0 || survey->height == 0) {
        findings_add(reader->reasons, "it has no ground; paint some tiles");
        return false;
    }
    reader->map->battlefield->width = survey->width;
    reader->map->battlefield->height = survey->height;
    return true;
}

static bool layers_fit(MapReader *reader) {
    size_t count = reader->tile_layers.count;
    if (count > MAX_TILE_LAYERS) {
        findings_add(reader->reasons, "more than %d tile layers; merge some", MAX_TILE_LAYERS);
        return false;
    }
    if (reader->cells > MAX_PLAYED_CELLS ||
        count * battlefield_cells(reader->map->battlefield) > MAX_PLAYED_CELLS) {
        findings_add(reader->reasons, "its tile layers have more than %d cells in all; merge some",
                     MAX_PLAYED_CELLS);
        return false;
    }
    return true;
}

/* Only a layer that is moved reaches past the map, and that part is left out. */
static void place_block(const Extent *extent, const TileBlock *block, uint32_t *tiles) {
    int32_t left = max_int(block->x, extent->left);
    int32_t right = min_int(block->x + block->width, extent->right);
    int32_t bottom = min_int(block->y + block->height, extent->bottom);
    for (int32_t y = max_int(block->y, extent->top); y < bottom; y++) {
        const uint32_t *from = &block->tiles[(size_t)(y - block->y) * (size_t)block->width];
        uint32_t *to = &tiles[(size_t)(y - extent->top) * (size_t)(extent->right - extent->left)];
        for (int32_t x = left; x < right; x++) {
            uint32_t tile = from[x - block->x];
            /* An empty cell may still carry flip bits. */
            to[x - extent->left] = tile & TILE_ID_MASK ? tile : 0;
        }
    }
}

static bool find_ground(MapReader *reader, uint32_t id, bool is_drawn, TileGround *ground,
                        Error *error) {
    const TileRange *range = tilesets_find(reader, id);
    if (range && !range->set) {
        reader->has_ground = false; /* for a reason that has been given */
        return true;
    }
    if (range && is_drawn && !range->set->picture) {
        return fail(error,
                    "tile %u is from a collection of images; paint the ground from a tileset "
                    "that is based on one image",
                    id);
    }
    if (!range || id - range->first_id >= (uint32_t)range->set->drawn.tile_count) {
        return fail(error, "tile %u is in no tileset; paint over it", id);
    }
    const Tileset *grid = &range->set->drawn;
    if (is_drawn &&
        (grid->tile_width != reader->tile_width || grid->tile_height != reader->tile_height)) {
        reader->has_odd_tiles = true;
    }
    *ground = range->set->tiles[id - range->first_id].ground;
    return true;
}

/* Lays a layer's tiles over the ground made so far. */
static bool paint(MapReader *reader, const uint32_t *tiles, bool is_drawn, Error *error) {
    Battlefield *field = reader->map->battlefield;
    for (int32_t cell = 0; cell < field->width * field->height; cell++) {
        uint32_t id = tiles[cell] & TILE_ID_MASK;
        TileGround tile = {0};
        if (id != 0 && !find_ground(reader, id, is_drawn, &tile, error)) {
            return fail_in(error, "cell %d, %d", reader->extent.left + cell % field->width,
                           reader->extent.top + cell / field->width);
        }
        field->ground[cell] = (uint8_t)((field->ground[cell] | tile.opens) & ~tile.closes);
    }
    return true;
}

static void lay_layer(MapReader *reader, Layer *layer) {
    uint32_t *tiles = memory_new(battlefield_cells(reader->map->battlefield), sizeof *tiles);
    for (uint32_t i = 0; i < layer->blocks.count; i++) {
        place_block(&reader->extent, &layer->blocks.items[i], tiles);
        free(layer->blocks.items[i].tiles);
    }
    layer->blocks.count = 0;

    Error error;
    if (!paint(reader, tiles, layer->scope.visible, &error)) {
        findings_add(reader->reasons, "layer \"%.32s\": %s", tiled_name(layer->json), error.text);
        reader->has_ground = false;
    }
    if (layer->scope.visible) {
        LIST_PUSH(reader->map->layers, (TileLayer){tiles});
    } else {
        free(tiles);
    }
}

void ground_lay(MapReader *reader) {
    reader->has_grid = take_size(reader);
    reader->has_ground = reader->has_grid && layers_fit(reader);
    uint32_t count = reader->has_ground ? reader->tile_layers.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        lay_layer(reader, &reader->tile_layers.items[i]);
    }
    if (reader->has_odd_tiles) {
        findings_add(reader->warnings,
                     "tiles of another size than the map's are each scaled to fill one cell");
    }
}
