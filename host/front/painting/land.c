/* The brush for mountains, woods and hills. */
#include "front/painting/daub.h"

#include "front/render/screen.h"

#define FULL_DARK 1.3f /* depths, in the layer's own, by which it has reached its last colour */
#define TREE_ROWS 3
#define TREE_WIDTH 0.24f /* half of it, as a share of its height */
#define TIERS 7
#define TUFT_AREA 45 /* pixels of ground to each */

/* The heights are mirrored beyond the picture's edges. */
static float line_height(const Layer *layer, int index) {
    int period = 2 * (layer->line_count - 1);
    index = abs(index) % period;
    return layer->line[min_int(index, period - index)];
}

static float crease(float x, float y, uint32_t seed) {
    return fabsf(2 * noise_smooth(x, y, seed) - 1);
}

float ridge_height(const Layer *layer, float x) {
    float place = x / DESIGN_WIDTH * (float)(layer->line_count - 1);
    int left = to_pixel(place);
    float t = fraction(place);
    float a = line_height(layer, left - 1);
    float b = line_height(layer, left);
    float c = line_height(layer, left + 1);
    float d = line_height(layer, left + 2);
    float curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
    uint32_t seed = (uint32_t)layer->seed;
    float jag =
        crease(x / 70, 0, seed) + crease(x / 23, 9, seed) * 0.35f + crease(x / 7, 19, seed) * 0.1f;
    return curve + layer->rough * (jag - 0.5f);
}

/* From 0, at the crest by the light, to 1. */
static float darkness(const Layer *layer, float x, float below_crest) {
    float aside = min_float(fabsf(x - layer->at.x) / layer->size.x, 1);
    return 0.1f + below_crest / layer->size.y * 0.8f + aside * 0.5f;
}

/* Gullies that run down the slope, with one side of each in shadow. */
static float crag_shadow(const Layer *layer, float x, float y) {
    uint32_t seed = (uint32_t)layer->seed + 1;
    x += noise_smooth(x / 30, y / 9, seed) * 16;
    float slope = crease((x + 1) / 34, y / 60, seed) - crease(x / 34, y / 60, seed);
    return ((slope > 0) == (x < layer->at.x) ? -0.5f : 0.5f) * layer->crags;
}

static void put(const Layer *layer, Daub daub, int x, int y, float dark) {
    SDL_Point at = {x - daub.at.x, y - daub.at.y};
    if (SDL_PointInRect(&at, &daub.pixels->clip_rect)) {
        *pixel_at(daub.pixels, at.x, at.y) = PIXEL_OPAQUE | layer_colour(layer, dark, x, y);
    }
}

static void paint_ground(const Layer *layer, Daub daub) {
    for (int x = daub.at.x; x < daub.at.x + daub.pixels->w; x++) {
        int crest = to_pixel(ridge_height(layer, (float)x));
        for (int y = crest; y < daub.at.y + daub.pixels->h; y++) {
            float dark = darkness(layer, (float)x, (float)(y - crest)) - (y == crest ? 0.15f : 0);
            float room = clamp_float(FULL_DARK - (float)(y - crest) / layer->size.y, 0, 1);
            if (room > 0 && layer->crags > 0) {
                dark += crag_shadow(layer, (float)x, (float)y) * room;
            } else if (room > 0) {
                dark += (noise_smooth((float)x / 26, (float)y / 5, 5) - 0.5f) * 0.2f * room;
            }
            put(layer, daub, x, y, dark);
        }
    }
}

static void paint_pine(const Layer *layer, Daub daub, SDL_Point foot, float height, float dark) {
    int to_light = (float)foot.x < layer->at.x ? 1 : -1;
    float tiers = TIERS + height / 25;
    for (int down = 0; down <= (int)height; down++) {
        float share = (float)down / height;
        int reach = (int)(share * height * TREE_WIDTH) + 1;
        for (int aside = -reach; aside <= reach; aside++) {
            float out = fabsf((float)aside) / height / TREE_WIDTH;
            float needle = noise_white(foot.x + aside, foot.x, 7);
            float tier = fraction((share - out * 0.1f) * tiers + needle * 0.35f);
            float width = share * (0.5f + 0.5f * tier);
            if (out <= width) {
                float lit =
                    aside * to_light > 0 && tier > 0.35f ? out / max_float(share, 0.01f) : 0;
                put(layer, daub, foot.x + aside, foot.y - (int)height + down,
                    dark + 0.12f + share * 0.2f - lit * 0.3f);
            }
        }
    }
}

static void paint_woods(const Layer *layer, Daub daub) {
    int gap = max_int((int)(layer->trees * TREE_WIDTH * 1.3f), 3);
    for (int row = 0; row < TREE_ROWS; row++) {
        float below = layer->trees * (0.1f + 0.4f * (float)row);
        uint32_t seed = (uint32_t)(layer->seed * TREE_ROWS + row);
        for (int i = daub.at.x / gap - 2; i * gap < daub.at.x + daub.pixels->w + gap; i++) {
            float x = ((float)i + noise_white(i, 0, seed)) * (float)gap;
            float height = layer->trees * (0.45f + 0.55f * noise_white(i, 1, seed));
            SDL_Point foot = {to_pixel(x), to_pixel(ridge_height(layer, x) + below)};
            paint_pine(layer, daub, foot, max_float(height, 2), darkness(layer, x, below * 0.7f));
        }
    }
}

static void paint_tuft(const Layer *layer, Daub daub, float x, float below, float height) {
    float foot = ridge_height(layer, x) + below + 1;
    float dark = darkness(layer, x, below);
    for (int blade = -1; blade <= 1; blade++) {
        float length = height * (blade ? 0.7f : 1);
        for (int up = 0; up < (int)length; up++) {
            float share = (float)up / length;
            float lean = (float)blade * (1 + share * share * length * 0.45f) - share * share;
            put(layer, daub, to_pixel(x + lean), to_pixel(foot) - up, dark + 0.06f - share * 0.28f);
        }
    }
}

static void paint_grass(const Layer *layer, Daub daub) {
    uint32_t seed = (uint32_t)layer->seed;
    for (int below = 0; below < (int)layer->size.y; below++) {
        float chance = below == 0 ? 0.4f : 1.0f / TUFT_AREA;
        for (int x = daub.at.x; x < daub.at.x + daub.pixels->w; x++) {
            if (noise_white(x, below, seed) < chance) {
                float height = layer->grass * (0.3f + 0.7f * noise_white(x, below, seed + 1));
                paint_tuft(layer, daub, (float)x, (float)below, height);
            }
        }
    }
}

Daub daub_ridge(const Layer *layer, SDL_Rect reach) {
    float highest = INFINITY;
    float lowest = -INFINITY;
    for (int x = reach.x; x < reach.x + reach.w; x++) {
        highest = min_float(highest, ridge_height(layer, (float)x));
        lowest = max_float(lowest, ridge_height(layer, (float)x));
    }
    int top = to_pixel(highest - max_float(layer->trees, layer->grass));
    int bottom = min_int(to_pixel(lowest + layer->size.y * FULL_DARK), reach.y + reach.h);
    Daub daub = daub_new((SDL_Rect){reach.x, top, reach.w, bottom - top});
    paint_ground(layer, daub);
    if (layer->trees > 0) {
        paint_woods(layer, daub);
    }
    if (layer->grass > 0) {
        paint_grass(layer, daub);
    }
    return daub;
}
