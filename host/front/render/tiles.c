#include "front/render/tiles.h"

#define CORNERS 4
#define RIM_MARGIN 0.09f /* a kind that wins by less than this is in the border's shade */
#define RIM_SHADE 0.8f

typedef struct Tile {
    const Tileset *set; /* NULL for none */
    const SDL_Surface *picture;
    uint32_t flips;
    int32_t index;
    uint32_t kind; /* the same for like ground; 0 for none */
} Tile;

struct Tiles {
    const Map *map;
    SDL_Surface **pictures; /* of each tileset; NULL where it could not be read */
};

static SDL_Surface *decode_picture(const Tileset *set, int32_t *pixels_left, Error *error) {
    const Picture *picture = &set->picture;
    if (!picture->encoded.data) {
        *error = set->problem;
        return NULL;
    }
    if (picture->width * picture->height > *pixels_left) {
        error_set(error, "a map's tilesets may hold %d pixels in all", MAX_TILESET_PIXELS);
        return NULL;
    }
    *pixels_left -= picture->width * picture->height;
    return pixels_decode(picture, error);
}

Tiles *tiles_new(const Map *map) {
    Tiles *tiles = memory_new(1, sizeof *tiles);
    tiles->map = map;
    tiles->pictures = memory_new(map->tilesets.count + 1, sizeof(SDL_Surface *));
    int32_t pixels_left = MAX_TILESET_PIXELS;
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        Error error;
        tiles->pictures[i] = decode_picture(&map->tilesets.items[i], &pixels_left, &error);
        if (!tiles->pictures[i]) {
            text_make_printable(error.text, sizeof error.text);
            SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Showing tileset %u as bare ground: %s",
                        i + 1, error.text);
        }
    }
    return tiles;
}

void tiles_free(Tiles *tiles) {
    for (uint32_t i = 0; i < tiles->map->tilesets.count; i++) {
        SDL_FreeSurface(tiles->pictures[i]);
    }
    free(tiles->pictures);
    free(tiles);
}

static uint32_t cell_at(const Map *map, const TileLayer *layer, int x, int y) {
    const Battlefield *field = map->battlefield;
    int column = clamp_int(floor_divide(x, TILE_WIDTH), 0, field->width - 1);
    int row = clamp_int(floor_divide(y, TILE_HEIGHT), 0, field->height - 1);
    return layer->tiles[row * field->width + column];
}

static Tile tile_of(const Tiles *tiles, uint32_t cell) {
    uint32_t id = cell & TILE_ID_MASK;
    for (uint32_t i = 0; id && i < tiles->map->tilesets.count; i++) {
        const Tileset *set = &tiles->map->tilesets.items[i];
        uint32_t index = id - set->first_id;
        if (id >= set->first_id && index < (uint32_t)set->tile_count && set->columns > 0) {
            return (Tile){set, tiles->pictures[i], cell & ~TILE_ID_MASK, (int32_t)index,
                          id - index % (uint32_t)set->columns};
        }
    }
    return (Tile){0};
}

static bool may_wander(const Tile *tile) {
    return !tile->set ||
           (tile->set->tile_width == TILE_WIDTH && tile->set->tile_height == TILE_HEIGHT);
}

static uint32_t tile_pixel(const Tile *tile, int x, int y) {
    if (!tile->picture) {
        return 0;
    }
    float across = fraction(((float)x + 0.5f) / TILE_WIDTH);
    float down = fraction(((float)y + 0.5f) / TILE_HEIGHT);
    across = tile->flips & TILE_FLIPPED_ACROSS ? 1 - across : across;
    down = tile->flips & TILE_FLIPPED_DOWN ? 1 - down : down;
    bool swapped = tile->flips & TILE_FLIPPED_DIAGONALLY;

    const Tileset *set = tile->set;
    int64_t column = tile->index % set->columns;
    int64_t row = tile->index / set->columns;
    int64_t left = set->margin + column * ((int64_t)set->tile_width + set->spacing) +
                   to_pixel((swapped ? down : across) * (float)set->tile_width);
    int64_t top = set->margin + row * ((int64_t)set->tile_height + set->spacing) +
                  to_pixel((swapped ? across : down) * (float)set->tile_height);
    bool inside = left >= 0 && top >= 0 && left < tile->picture->w && top < tile->picture->h;
    return inside ? *pixel_at(tile->picture, (int)left, (int)top) : 0;
}

/* Bays, then ragged edges, then blades a pixel wide. */
static float wander(int x, int y, uint32_t kind) {
    static const Octave octaves[] = {{26, 16, 0.5f}, {7, 5, 0.25f}, {1, 3, 0.24f}};
    return noise_layered(x, y, octaves, COUNT_OF(octaves), kind);
}

/* The four cells whose middles surround a pixel vote for their kinds, the nearer the louder.
 * The winner takes the place of `own`. */
static uint32_t border_pixel(const Tile corners[CORNERS], Tile *own, int x, int y) {
    float east = fraction(((float)x + 0.5f) / TILE_WIDTH + 0.5f);
    float south = fraction(((float)y + 0.5f) / TILE_HEIGHT + 0.5f);
    const float votes[CORNERS] = {(1 - east) * (1 - south), east * (1 - south), (1 - east) * south,
                                  east * south};
    const Tile *winner = own;
    float best = 0;
    float second = 0;
    for (int i = 0; i < CORNERS; i++) {
        float score = 0;
        bool counted = false;
        for (int j = 0; j < CORNERS; j++) {
            bool alike = corners[j].kind == corners[i].kind;
            score += alike ? votes[j] : 0;
            counted |= alike && j < i;
        }
        score = counted ? 0 : score + wander(x, y, corners[i].kind);
        second = max_float(second, min_float(score, best));
        winner = score > best ? &corners[i] : winner;
        best = max_float(best, score);
    }
    *own = winner->kind == own->kind ? *own : *winner;
    uint32_t pixel = tile_pixel(own, x, y);
    return best - second < RIM_MARGIN ? (pixel & PIXEL_OPAQUE) | colour_shade(pixel, RIM_SHADE)
                                      : pixel;
}

/* Its colour keeps its alpha. */
static TilePixel layer_pixel(const Tiles *tiles, const TileLayer *layer, int x, int y) {
    uint32_t own_cell = cell_at(tiles->map, layer, x, y);
    Tile own = tile_of(tiles, own_cell);
    Tile corners[CORNERS];
    bool mixed = false;
    bool wanders = true;
    for (int i = 0; i < CORNERS; i++) {
        int corner_x = x - TILE_WIDTH / 2 + i % 2 * TILE_WIDTH;
        int corner_y = y - TILE_HEIGHT / 2 + i / 2 * TILE_HEIGHT;
        uint32_t cell = cell_at(tiles->map, layer, corner_x, corner_y);
        corners[i] = cell == own_cell ? own : tile_of(tiles, cell);
        mixed |= corners[i].kind != own.kind;
        wanders &= may_wander(&corners[i]);
    }
    uint32_t pixel = mixed && wanders ? border_pixel(corners, &own, x, y) : tile_pixel(&own, x, y);
    return (TilePixel){pixel, own.kind};
}

TilePixel tiles_pixel(const Tiles *tiles, int x, int y) {
    for (uint32_t i = tiles->map->layers.count; i-- > 0;) {
        TilePixel pixel = layer_pixel(tiles, &tiles->map->layers.items[i], x, y);
        if (pixel_is_solid(pixel.colour)) {
            return (TilePixel){pixel.colour & ~PIXEL_OPAQUE, pixel.kind};
        }
    }
    return (TilePixel){BARE_COLOUR, 0};
}

TileRow tiles_row(const Tiles *tiles, uint32_t cell) {
    Tile tile = tile_of(tiles, cell);
    return (TileRow){tile.set, tile.set ? (uint32_t)(tile.index / tile.set->columns) : 0,
                     tile.kind};
}

Colour tiles_row_colour(const Tiles *tiles, TileRow row) {
    Tile tile = tile_of(tiles, row.kind);
    Rgb sum = {0};
    int count = 0;
    for (int i = 0; i < TILE_WIDTH * TILE_HEIGHT; i++) {
        uint32_t pixel = tile_pixel(&tile, i % TILE_WIDTH, i / TILE_WIDTH);
        if (pixel_is_solid(pixel)) {
            sum = rgb_add(sum, colour_to_rgb(pixel));
            count++;
        }
    }
    return count ? rgb_to_colour(rgb_scale(sum, 1 / (float)count)) : BARE_COLOUR;
}
