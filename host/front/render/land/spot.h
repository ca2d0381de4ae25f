/* One pixel of a plot, as it is painted. */
#ifndef FRONT_RENDER_LAND_SPOT_H
#define FRONT_RENDER_LAND_SPOT_H

#include "base/hash.h"
#include "front/render/land/paving.h"
#include "front/render/land/plot.h"

#define BLADE_HEIGHT 3
#define HUE_EDGE 0.24f /* the warmth at which a hue gives way to the next */
#define MORTAR 0.5f    /* half its width, in pixels */
#define BEVEL 1.5f

typedef struct Spot {
    Plot *plot;
    int x, y;
    SDL_Point pixel; /* of the map */
    const Site *site;
} Spot;

/* The soil of any terrain that is not laid a piece at a time. */
Soil spot_texture(const Spot *spot, uint8_t terrain);
/* Its colour, with the banks, cliffs and shadows that the soil round it makes. */
Rgb spot_in_relief(const Spot *spot);

/* From -1 to 1, in blotches of that size. */
static inline float grain(const Spot *spot, float width, float height, uint32_t which) {
    return 2 * noise_smooth((float)spot->pixel.x / width, (float)spot->pixel.y / height,
                            spot->plot->land->seed + which) -
           1;
}

/* Likewise, in upright strokes a pixel wide. */
static inline float blades(const Spot *spot) {
    int stagger = (int)((uint32_t)spot->pixel.x * (uint32_t)HASH_GOLDEN_STEP >> 30);
    int stroke = floor_divide(spot->pixel.y + stagger, BLADE_HEIGHT);
    return 2 * noise_white(spot->pixel.x, stroke, spot->plot->land->seed) - 1;
}

static inline Soil soil_of(uint8_t terrain, float warmth, float lighter) {
    Hue hue = warmth < -HUE_EDGE ? HUE_COOL : warmth > HUE_EDGE ? HUE_WARM : HUE_OWN;
    return (Soil){terrain, (uint8_t)hue,
                  (uint8_t)clamp_int(OWN_TONE + to_nearest_pixel(lighter), 0, TONES - 1)};
}

static inline float stone_chance(const Spot *spot, const Stone *stone, uint32_t which) {
    return noise_white(stone->middle.x, stone->middle.y, spot->plot->land->seed + which);
}

#endif
