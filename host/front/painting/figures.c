/* The brushes for what has a shape of its own: looks, and lettering that is cast in metal. */
#include "front/painting/daub.h"

#include <cinder/maths.h>
#include <string.h>

#include "base/language.h"

#define FINE 4   /* letters are drawn this many times too large, to find their edges */
#define MARGIN 5 /* for the outline and the shadow */
#define BEVEL 2  /* pixels */
#define SHADOW_DROP 3
#define ASCENT 1.1f /* with an accent on a capital */
#define DESCENT 0.3f
#define CAPITAL_HEIGHT 0.68f
#define LEAST_SIZE 10
#define ROUNDING_ROOM 1.05f

static uint32_t sample(const Sprite *sprite, int x, int y) {
    const SheetFrame *frame = sprite->frame;
    SDL_Point at = {to_pixel(((float)x + 0.5f) / sprite->scale),
                    to_pixel(((float)y + 0.5f) / sprite->scale)};
    return SDL_PointInRect(&at, &(SDL_Rect){0, 0, frame->width, frame->height})
               ? *pixel_at(sprite->look->pixels, frame->x + at.x, frame->y + at.y)
               : 0;
}

Daub daub_sprite(const Layer *layer, const Sprite *sprite) {
    Daub daub = daub_new(sprite_rect(sprite));
    for (int y = 0; y < daub.pixels->h; y++) {
        for (int x = 0; x < daub.pixels->w; x++) {
            uint32_t pixel = sample(sprite, x, y);
            Colour colour = colour_mix(pixel, layer->colours[0], layer->haze);
            bool rim = layer->colour_count > 1 && !pixel_is_solid(sample(sprite, x + 1, y - 1)) &&
                       pixel_is_solid(sample(sprite, x - 1, y));
            *pixel_at(daub.pixels, x, y) =
                (pixel & PIXEL_OPAQUE) | (rim ? layer->colours[1] : colour);
        }
    }
    return daub;
}

/* The mean of the letters' alpha over a square of the fine mask, round a point of it. */
static float cover(const SDL_Surface *mask, SDL_Point middle, int side, int step) {
    uint32_t sum = 0;
    uint32_t count = 0;
    for (int y = middle.y - side / 2; y < middle.y + side / 2; y += step) {
        for (int x = middle.x - side / 2; x < middle.x + side / 2; x += step, count++) {
            bool inside = x >= 0 && y >= 0 && x < mask->w && y < mask->h;
            sum += inside ? *pixel_at(mask, x, y) >> 24 : 0;
        }
    }
    return (float)sum / (float)(count * UINT8_MAX);
}

static SDL_Point fine_point(int x, int y) {
    return (SDL_Point){x * FINE + FINE / 2, y * FINE + FINE / 2};
}

static float height_at(const SDL_Surface *mask, int x, int y) {
    return cover(mask, fine_point(x, y), 2 * BEVEL * FINE, 2);
}

/* `rise` is from 0 on the baseline to 1 at the top of a capital. */
static uint32_t metal(const Layer *layer, const SDL_Surface *mask, SDL_Point at, float rise,
                      int frame) {
    float facing = (height_at(mask, at.x + 1, at.y) - height_at(mask, at.x - 1, at.y)) * 0.55f +
                   (height_at(mask, at.x, at.y + 1) - height_at(mask, at.x, at.y - 1)) * 0.85f;
    float turn = 2 * CINDER_PI * (float)frame / LETTERING_FRAMES;
    float vein = noise_smooth((float)at.x / 5, (float)at.y / 7, (uint32_t)layer->seed);
    float heat = layer->flicker * (1 + 0.1f * sinf(turn + vein * 9)) - rise + (vein - 0.5f) * 0.4f;
    if (layer->flicker > 0 && heat > 0) {
        float crack = fabsf(noise_smooth((float)at.x / 4, (float)at.y / 4, 9) - 0.5f);
        return ramp_pixel(RAMP_FIRE,
                          to_pixel(1.6f + heat * 3 + facing * 2 + (crack < 0.06f ? 1.5f : 0)));
    }
    float sheen = rise > 0.52f ? 0.15f + (rise - 0.52f) * 0.25f : 0.42f - (0.52f - rise) * 0.2f;
    return PIXEL_OPAQUE | layer_colour(layer, sheen + 0.08f - facing * 0.85f, at.x, at.y);
}

/* Gives a colour to each empty pixel that has one beside it, or up to `drop` above it. */
static void surround(SDL_Surface *pixels, uint32_t pixel, int drop) {
    SDL_Surface *before = SDL_DuplicateSurface(pixels);
    for (int y = drop; y < pixels->h - 1; y++) {
        for (int x = 1; x < pixels->w - 1; x++) {
            uint32_t beside = *pixel_at(before, x - 1, y) | *pixel_at(before, x + 1, y) |
                              *pixel_at(before, x, y + 1) | *pixel_at(before, x, y - 1) |
                              *pixel_at(before, x, y - drop);
            if (beside && !*pixel_at(before, x, y)) {
                *pixel_at(pixels, x, y) = pixel;
            }
        }
    }
    SDL_FreeSurface(before);
}

/* A translation that is wider than the layer allows is set smaller. */
static Span span_of(const Layer *layer, Fonts *fonts) {
    const char *text = layer->is_translated ? tr(layer->text) : layer->text;
    Span span = {FACE_HEADING, (int)layer->size.y * FINE, text, strlen(text)};
    float room = layer->size.x * FINE;
    float width = (float)fonts_width(fonts, span);
    if (width > room) {
        span.size = max_int((int)((float)span.size * room / width), LEAST_SIZE * FINE);
        span.length = fonts_fit(fonts, span, (int)(room * ROUNDING_ROOM));
    }
    return span;
}

Daub daub_lettering(const Layer *layer, Fonts *fonts, int frame) {
    Span span = span_of(layer, fonts);
    float size = (float)span.size / FINE;
    int width = fonts_width(fonts, span) / FINE + 2 * MARGIN;
    int baseline = (int)(size * ASCENT) + MARGIN;
    Daub daub = daub_new(
        (SDL_Rect){-width / 2, -baseline, width, baseline + (int)(size * DESCENT) + MARGIN});
    SDL_Surface *mask = pixels_new(width * FINE, daub.pixels->h * FINE);
    fonts_print(fonts, span, mask, (SDL_Point){MARGIN * FINE, baseline * FINE});
    for (int y = 0; y < daub.pixels->h; y++) {
        float rise = (float)(baseline - y) / (size * CAPITAL_HEIGHT);
        for (int x = 0; x < width; x++) {
            if (cover(mask, fine_point(x, y), FINE, 1) > 0.2f) {
                *pixel_at(daub.pixels, x, y) = metal(layer, mask, (SDL_Point){x, y}, rise, frame);
            }
        }
    }
    SDL_FreeSurface(mask);
    surround(daub.pixels, PIXEL_OPAQUE | layer->colours[layer->colour_count - 1], 2);
    surround(daub.pixels, PIXEL_BLACK, SHADOW_DROP - 1);
    return daub;
}
