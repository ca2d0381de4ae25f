#include "front/render/lightmap.h"

#include <string.h>

#define STEP_ACROSS 8 /* pixels between the grid's points */
#define STEP_DOWN 4
#define CHANNELS 4
#define FULL_LIGHT 128 /* as a whole number, the light that leaves a colour as it is */
#define DROWNING 0.5f  /* of the light that was there, so that a lamp's own colour shows */
/* Squared: the share of the way to the middle of an edge that is left alone. */
#define VIGNETTE_CLEAR 0.35f

static const Rgb vignette_corner = {0.26f, 0.34f, 0.5f};

float lamp_share(const Lamp *lamp, CinderVec at) {
    return lamp->strength *
           light_falloff(distance_squared(at, lamp->at) / (lamp->reach * lamp->reach));
}

Rgb lamp_shine(const Lamp *lamp, CinderVec at, Rgb light) {
    float share = lamp_share(lamp, at);
    return rgb_add(rgb_scale(light, 1 - min_float(share, 1) * DROWNING),
                   rgb_scale(lamp->colour, share));
}

void lightmap_free(LightMap *map) {
    free(map->points.items);
    free(map->rows.items);
}

void lightmap_begin(LightMap *map, const Camera *camera, Rgb sky) {
    map->view = camera_view(camera);
    /* The grid is fixed to the map, so that the light does not crawl as the camera moves. */
    map->origin = (SDL_Point){floor_divide(map->view.x, STEP_ACROSS) * STEP_ACROSS,
                              floor_divide(map->view.y, STEP_DOWN) * STEP_DOWN};
    map->count = (SDL_Point){map->view.w / STEP_ACROSS + 3, map->view.h / STEP_DOWN + 3};
    map->points.count = (uint32_t)(map->count.x * map->count.y);
    LIST_RESERVE(map->points, map->points.count);
    for (uint32_t i = 0; i < map->points.count; i++) {
        map->points.items[i] = sky;
    }
}

/* The last point at or before one of the map's pixels, or else the nearest. */
static SDL_Point point_before(const LightMap *map, SDL_Point pixel) {
    return (SDL_Point){clamp_int((pixel.x - map->origin.x) / STEP_ACROSS, 0, map->count.x - 1),
                       clamp_int((pixel.y - map->origin.y) / STEP_DOWN, 0, map->count.y - 1)};
}

static Rgb *point_row(const LightMap *map, int row) {
    return map->points.items + (ptrdiff_t)row * map->count.x;
}

void lightmap_add(LightMap *map, const Lamp *lamp) {
    if (!(lamp->reach >= 1)) {
        return;
    }
    CinderVec reach = {lamp->reach, lamp->reach};
    SDL_Point first = point_before(map, map_pixel(cinder_sub(lamp->at, reach)));
    SDL_Point last = point_before(map, map_pixel(cinder_add(lamp->at, reach)));
    const Lamp lit = *lamp; /* which the compiler can see that the loop leaves alone */
    for (int row = first.y; row <= last.y; row++) {
        Rgb *points = point_row(map, row);
        float y = (float)(map->origin.y + row * STEP_DOWN) / GROUND_SLANT;
        for (int column = first.x; column <= last.x; column++) {
            CinderVec at = {(float)(map->origin.x + column * STEP_ACROSS), y};
            points[column] = lamp_shine(&lit, at, points[column]);
        }
    }
}

Rgb lightmap_vignette(const LightMap *map, SDL_Point on_stage) {
    CinderVec offset = {2 * (float)on_stage.x / (float)map->view.w - 1,
                        2 * (float)on_stage.y / (float)map->view.h - 1};
    float depth =
        clamp_float((cinder_dot(offset, offset) - VIGNETTE_CLEAR) / (2 - VIGNETTE_CLEAR), 0, 1);
    return rgb_mix((Rgb){1, 1, 1}, vignette_corner, depth * (1.5f - 0.5f * depth));
}

void lightmap_add_vignette(LightMap *map) {
    SDL_Point first = {map->origin.x - map->view.x, map->origin.y - map->view.y};
    for (int row = 0; row < map->count.y; row++) {
        Rgb *points = point_row(map, row);
        for (int column = 0; column < map->count.x; column++) {
            SDL_Point on_stage = {first.x + column * STEP_ACROSS, first.y + row * STEP_DOWN};
            points[column] = rgb_multiply(points[column], lightmap_vignette(map, on_stage));
        }
    }
}

Rgb lightmap_at(const LightMap *map, SDL_Point on_stage) {
    SDL_Point point =
        point_before(map, (SDL_Point){map->view.x + on_stage.x, map->view.y + on_stage.y});
    return point_row(map, point.y)[point.x];
}

static uint64_t whole_light(float light) {
    return (uint64_t)(int)(clamp_float(light, 0, BRIGHTEST_LIGHT) * FULL_LIGHT);
}

/* Sixteen bits for each channel, in the order of a pixel's. */
static uint64_t packed(Rgb light) {
    return (uint64_t)FULL_LIGHT << 48 | whole_light(light.r) << 32 | whole_light(light.g) << 16 |
           whole_light(light.b);
}

/* One row of the grid, spread over every pixel across, and STEP_ACROSS times too bright. */
static void spread_row(const LightMap *map, int row, uint16_t *channels) {
    const Rgb *points = point_row(map, row);
    uint64_t left = packed(points[0]);
    for (int column = 1; column < map->count.x; column++) {
        uint64_t right = packed(points[column]);
        for (uint64_t i = 0; i < STEP_ACROSS; i++) {
            uint64_t mixed = left * (STEP_ACROSS - i) + right * i;
            memcpy(channels, &mixed, sizeof mixed);
            channels += CHANNELS;
        }
        left = right;
    }
}

/* Kept to sixteen bits, so that the compiler does eight channels at a time. */
static void light_row(uint8_t *restrict channels, const uint16_t *restrict above,
                      const uint16_t *restrict below, uint16_t down, int count) {
    uint16_t up = STEP_DOWN - down;
    for (int i = 0; i < count; i++) {
        uint16_t light = (uint16_t)(above[i] * up + below[i] * down) / (STEP_ACROSS * STEP_DOWN);
        int16_t lit = (int16_t)((uint16_t)(channels[i] * light) / FULL_LIGHT);
        channels[i] = (uint8_t)(lit < UINT8_MAX ? lit : UINT8_MAX);
    }
}

void lightmap_apply(LightMap *map, SDL_Surface *picture) {
    uint32_t length = (uint32_t)map->count.x * STEP_ACROSS * CHANNELS;
    LIST_RESERVE(map->rows, 2 * length);
    uint16_t *above = map->rows.items;
    uint16_t *below = above + length;
    int skipped = (map->view.x - map->origin.x) * CHANNELS;
    spread_row(map, 0, below);
    for (int y = 0; y < picture->h; y++) {
        int down = map->view.y - map->origin.y + y;
        if (y == 0 || down % STEP_DOWN == 0) {
            uint16_t *spare = above;
            above = below;
            below = spare;
            spread_row(map, down / STEP_DOWN + 1, below);
        }
        light_row((uint8_t *)pixel_at(picture, 0, y), above + skipped, below + skipped,
                  (uint16_t)(down % STEP_DOWN), picture->w * CHANNELS);
    }
}
