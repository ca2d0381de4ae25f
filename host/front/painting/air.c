/* The brushes for sky, weather and light. */
#include "front/painting/daub.h"

#include <cinder/maths.h>

#define BANDS_A_COLOUR 4
#define LIGHT_BANDS 28
#define CLOUD_SEAM 160.0f
#define CLOUD_FLATNESS 4.5f
#define CLOUD_LIGHT_DROP 3 /* they are lit from below */

Colour layer_colour(const Layer *layer, float share, int x, int y) {
    int last = layer->colour_count - 1;
    if (last == 0) {
        return layer->colours[0];
    }
    float place = banded(share, last * BANDS_A_COLOUR, x, y) * (float)last;
    int below = min_int((int)place, last - 1);
    return colour_mix(layer->colours[below], layer->colours[below + 1], place - (float)below);
}

Daub daub_sky(const Layer *layer, SDL_Rect reach) {
    Daub daub = daub_new(reach);
    for (int y = 0; y < reach.h; y++) {
        float share = ((float)(reach.y + y) - layer->at.y) / layer->size.y;
        const Colour weave[2] = {layer_colour(layer, share, 0, y),
                                 layer_colour(layer, share, 1, y)};
        for (int x = 0; x < reach.w; x++) {
            *pixel_at(daub.pixels, x, y) = PIXEL_OPAQUE | weave[x & 1];
        }
    }
    return daub;
}

static SDL_Rect round_its_point(const Layer *layer) {
    return (SDL_Rect){to_pixel(layer->at.x - layer->size.x / 2),
                      to_pixel(layer->at.y - layer->size.y / 2), to_pixel(layer->size.x),
                      to_pixel(layer->size.y)};
}

/* From -1 to 1 each way. */
static CinderVec place_in(const SDL_Surface *pixels, int x, int y) {
    return cinder_vec((float)(2 * x + 1) / (float)pixels->w - 1,
                      (float)(2 * y + 1) / (float)pixels->h - 1);
}

Daub daub_moon(const Layer *layer) {
    float wide = layer->size.x / 4;
    const Octave seas[] = {{wide, wide, 0.7f}, {wide / 3, wide / 3, 0.3f}};
    Daub daub = daub_new(round_its_point(layer));
    for (int y = 0; y < daub.pixels->h; y++) {
        for (int x = 0; x < daub.pixels->w; x++) {
            CinderVec at = place_in(daub.pixels, x, y);
            float sea = noise_layered(x, y, seas, COUNT_OF(seas), (uint32_t)layer->seed);
            float dark = distance_squared(at, cinder_vec(-0.35f, -0.3f)) * 0.35f +
                         (sea > 0.56f ? 0.3f * layer->strength : 0);
            *pixel_at(daub.pixels, x, y) =
                cinder_length(at) < 1 ? PIXEL_OPAQUE | layer_colour(layer, dark, x, y) : 0;
        }
    }
    return daub;
}

static float vapour(const Layer *layer, int x, int y) {
    float wide = layer->size.x;
    const Octave octaves[] = {{wide, wide / CLOUD_FLATNESS, 0.55f},
                              {wide / 3, wide / CLOUD_FLATNESS / 2, 0.3f},
                              {wide / 9, wide / CLOUD_FLATNESS / 4, 0.15f}};
    uint32_t seed = (uint32_t)layer->seed;
    float here = noise_layered(x, y, octaves, COUNT_OF(octaves), seed);
    float seam = 1 - (float)(CLOUD_PERIOD - x) / CLOUD_SEAM;
    if (seam > 0) {
        here +=
            (noise_layered(x - CLOUD_PERIOD, y, octaves, COUNT_OF(octaves), seed) - here) * seam;
    }
    float edge = 2 * (float)y / layer->size.y - 1;
    return here - 0.6f * edge * edge;
}

Daub daub_clouds(const Layer *layer) {
    SDL_Rect box = round_its_point(layer);
    Daub daub = daub_new((SDL_Rect){0, box.y, CLOUD_PERIOD, box.h});
    float *column = memory_new((size_t)box.h + CLOUD_LIGHT_DROP, sizeof *column);
    for (int x = 0; x < CLOUD_PERIOD; x++) {
        for (int y = 0; y < box.h + CLOUD_LIGHT_DROP; y++) {
            column[y] = vapour(layer, x, y);
        }
        for (int y = 0; y < box.h; y++) {
            float cover = layer->kind == LAYER_MIST ? banded((column[y] - 0.2f) * 1.7f, 7, x, y)
                                                    : banded((column[y] - 0.39f) * 11, 3, x, y);
            float dark = 0.45f + (column[y + CLOUD_LIGHT_DROP] - column[y]) * 4.5f +
                         (column[y] - 0.45f) * 1.2f;
            *pixel_at(daub.pixels, x, y) =
                cover > 0 ? pixel_of(layer_colour(layer, dark, x, y), cover * layer->strength) : 0;
        }
    }
    free(column);
    return daub;
}

static float brightness(const Layer *layer, CinderVec at) {
    float nearness = max_float(1 - cinder_length(at), 0);
    if (layer->kind == LAYER_BEAM) {
        float across = at.x / (0.7f + 0.3f * at.y);
        float streak = 0.6f + 0.4f * noise_smooth(across * 7, 0, (uint32_t)layer->seed);
        float ends = min_float((1 - fabsf(at.y)) * 2.5f, 1);
        return max_float(1 - across * across, 0) * streak * ends;
    }
    if (layer->kind == LAYER_RAYS && nearness > 0) {
        float angle = atan2f(at.x, -at.y) / (2 * CINDER_PI) * (float)layer->count;
        float ray = noise_smooth(angle, 0, (uint32_t)layer->seed);
        return nearness * clamp_float((ray - 0.4f) * 2.5f, 0, 1);
    }
    return layer->kind == LAYER_SHADE ? nearness * nearness * (3 - 2 * nearness)
                                      : nearness * nearness;
}

Daub daub_light(const Layer *layer) {
    Daub daub = daub_new(round_its_point(layer));
    for (int y = 0; y < daub.pixels->h; y++) {
        for (int x = 0; x < daub.pixels->w; x++) {
            float bright = brightness(layer, place_in(daub.pixels, x, y));
            float band = banded(bright * layer->strength, LIGHT_BANDS, x, y);
            if (band > 0) {
                *pixel_at(daub.pixels, x, y) =
                    pixel_of(layer_colour(layer, 1 - bright, x, y), band);
            }
        }
    }
    return daub;
}
