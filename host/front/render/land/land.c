#include "front/render/land/land.h"

#include "base/hash.h"
#include "front/render/camera.h"

#define BAY_SIZE 46.0f /* of the wandering of borders, in the world's units */
#define BAY_DEPTH 20.0f
#define NEAR_CELLS 1.5f /* how far a cell's terrain reaches, and how far it is felt */
#define WIDE_CELLS 2.5f
#define MOON_PATCH 210.0f
#define MOON_VARIETY 0.5f
#define FADE_PAST_EDGE 330.0f

static const Rgb tone_lighter = {1.27f, 1.2f, 1.1f};  /* towards the sun's yellow */
static const Rgb tone_darker = {0.74f, 0.79f, 0.87f}; /* and the night's blue */
static const Rgb hue_shifts[HUE_COUNT] = {{0.88f, 0.99f, 1.14f}, {1, 1, 1}, {1.18f, 1.03f, 0.9f}};
static const Rgb woods_gloom = {0.5f, 0.6f, 0.72f};
static const Rgb blight_gloom = {0.95f, 0.74f, 1.02f};

static Rgb shifted(Rgb colour, Rgb shift, float contrast) {
    return rgb_mix(colour, rgb_multiply(colour, shift), contrast);
}

static void mix_ramps(Terrain *terrain, Rgb own) {
    float contrast = style_traits[terrain->style].contrast;
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        Rgb *ramp = terrain->ramps[hue];
        ramp[OWN_TONE] = shifted(own, hue_shifts[hue], contrast);
        for (int tone = OWN_TONE + 1; tone < TONES; tone++) {
            ramp[tone] = shifted(ramp[tone - 1], tone_lighter, contrast);
        }
        for (int tone = OWN_TONE - 1; tone >= 0; tone--) {
            ramp[tone] = shifted(ramp[tone + 1], tone_darker, contrast);
        }
    }
}

/* 0 if no terrain has tiles of that kind. */
static uint8_t find_terrain(const Land *land, uint32_t kind) {
    for (int i = 1; i < land->terrain_count; i++) {
        if (land->terrains[i].kind == kind) {
            return (uint8_t)i;
        }
    }
    return 0;
}

static uint8_t terrain_of(Land *land, TileRow row) {
    uint8_t known = find_terrain(land, row.kind);
    if (known) {
        return known;
    }
    Style style = style_in_words(row.set->terrain, row.number);
    if (style == STYLE_TILES || style == STYLE_COUNT || land->terrain_count == MAX_TERRAINS) {
        return 0;
    }
    uint8_t number = (uint8_t)land->terrain_count++;
    land->terrains[number] = (Terrain){.style = style, .kind = row.kind};
    mix_ramps(&land->terrains[number], colour_to_rgb(tiles_row_colour(land->tiles, row)));
    Style family = style_traits[style].family;
    land->first[family] = land->first[family] ? land->first[family] : number;
    return number;
}

Land *land_new(const Map *map, uint64_t seed) {
    Land *land = memory_new(1, sizeof *land);
    land->field = map->battlefield;
    land->tiles = tiles_new(map);
    land->seed = (uint32_t)hash_scramble(seed);
    land->terrain_count = 1;
    mix_ramps(&land->terrains[0], colour_to_rgb(BARE_COLOUR));
    size_t count = battlefield_cells(land->field);
    land->cells = memory_new(count, 1);
    for (size_t cell = 0; cell < count; cell++) {
        for (uint32_t layer = 0; layer < map->layers.count; layer++) {
            TileRow row = tiles_row(land->tiles, map->layers.items[layer].tiles[cell]);
            uint8_t terrain = row.set ? terrain_of(land, row) : 0;
            land->cells[cell] = terrain ? terrain : land->cells[cell];
            land->shows_tiles |= row.set && !terrain;
        }
        land->shows_tiles |= !land->cells[cell];
    }
    return land;
}

void land_free(Land *land) {
    tiles_free(land->tiles);
    free(land->cells);
    free(land);
}

static size_t nearest_cell(const Battlefield *field, int column, int row) {
    return (size_t)clamp_int(row, 0, field->height - 1) * (size_t)field->width +
           (size_t)clamp_int(column, 0, field->width - 1);
}

size_t cell_index(const Battlefield *field, CinderVec at) {
    return nearest_cell(field, to_pixel(at.x / CINDER_CELL_SIZE),
                        to_pixel(at.y / CINDER_CELL_SIZE));
}

Style land_style_at(const Land *land, CinderVec at) {
    return land->terrains[land->cells[cell_index(land->field, at)]].style;
}

/* A quadratic B-spline, which rounds off the cells' corners. Those of a row add up to 1. */
static float near_weight(float cells) {
    float left = max_float(NEAR_CELLS - cells, 0);
    return cells < 0.5f ? 0.75f - cells * cells : left * left / 2;
}

static float wide_weight(float cells) {
    return max_float(WIDE_CELLS - cells, 0) / (WIDE_CELLS * WIDE_CELLS);
}

Survey land_survey(const Land *land, CinderVec at) {
    CinderVec bay = {noise_smooth(at.x / BAY_SIZE, at.y / BAY_SIZE, land->seed) - 0.5f,
                     noise_smooth(at.x / BAY_SIZE, at.y / BAY_SIZE, land->seed + 1) - 0.5f};
    at = cinder_scale(cinder_add(at, cinder_scale(bay, BAY_DEPTH)), 1.0f / CINDER_CELL_SIZE);
    SDL_Point own = {to_pixel(at.x), to_pixel(at.y)};
    const int reach = (int)WIDE_CELLS;
    Survey survey = {0};
    float wide[STYLE_COUNT] = {0};
    for (int row = own.y - reach; row <= own.y + reach; row++) {
        float down = fabsf((float)row + 0.5f - at.y);
        for (int column = own.x - reach; column <= own.x + reach; column++) {
            float across = fabsf((float)column + 0.5f - at.x);
            uint8_t terrain = land->cells[nearest_cell(land->field, column, row)];
            survey.cover[terrain] += near_weight(across) * near_weight(down);
            wide[style_traits[land->terrains[terrain].style].family] +=
                wide_weight(across) * wide_weight(down);
        }
    }
    survey.woods = min_float(wide[STYLE_WOODS], 1);
    survey.blight = min_float(wide[STYLE_BLIGHT], 1);
    /* A boardwalk is no shore: the water under it is as deep as that round it. */
    survey.water = min_float(wide[STYLE_WATER] / max_float(1 - wide[STYLE_BOARDS], 0.1f), 1);
    return survey;
}

bool land_shows_tile(const Land *land, SDL_Point pixel, Colour *colour) {
    TilePixel tile = tiles_pixel(land->tiles, pixel.x, pixel.y);
    *colour = tile.colour;
    return !find_terrain(land, tile.kind);
}

Rgb land_colour(const Land *land, CinderVec at) {
    Colour tile;
    if (land_shows_tile(land, map_pixel(at), &tile)) {
        return colour_to_rgb(tile);
    }
    Survey survey = land_survey(land, at);
    int most = 1;
    for (int i = 2; i < land->terrain_count; i++) {
        most = survey.cover[i] > survey.cover[most] ? i : most;
    }
    return land->terrains[most].ramps[HUE_OWN][OWN_TONE];
}

static float distance_past(float value, int32_t cells) {
    return max_float(max_float(-value, value - (float)cells * CINDER_CELL_SIZE), 0);
}

Rgb land_gloom(const Land *land, const Survey *survey, CinderVec at) {
    const Rgb clear = {1, 1, 1};
    float patch = noise_smooth(at.x / MOON_PATCH, at.y / MOON_PATCH, land->seed + 2) - 0.5f;
    CinderVec past = {distance_past(at.x, land->field->width),
                      distance_past(at.y, land->field->height)};
    Rgb gloom = rgb_multiply(rgb_mix(clear, woods_gloom, survey->woods),
                             rgb_mix(clear, blight_gloom, min_float(2 * survey->blight, 1)));
    return rgb_scale(gloom, (1 + MOON_VARIETY * patch) *
                                max_float(1 - cinder_length(past) / FADE_PAST_EDGE, 0));
}
