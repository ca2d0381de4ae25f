/* Colours, and the palette that the front end draws with. */
#ifndef FRONT_RENDER_COLOUR_H
#define FRONT_RENDER_COLOUR_H

#include <SDL.h>

#include "base/maths.h"

typedef uint32_t Colour; /* 0xRRGGBB */

enum {
    COLOUR_BLACK = 0x07060c,
    COLOUR_NIGHT = 0x191822,
    COLOUR_DARK_IRON = 0x2b2a38,
    COLOUR_IRON = 0x434355,
    COLOUR_LIGHT_IRON = 0x7f8194,
    COLOUR_DARK_GOLD = 0x9a5f1c,
    COLOUR_GOLD = 0xd49a2e,
    COLOUR_LIGHT_GOLD = 0xf5d060,
    COLOUR_PARCHMENT = 0xf3ead0,
    COLOUR_FADED = 0xaaa6b4,
    COLOUR_WHITE = 0xffffff,
    COLOUR_BLOOD = 0xb32c2c,
    COLOUR_DANGER = 0xff4a30,
    COLOUR_BAD = 0xff8c70,
    COLOUR_GOOD = 0x7fdc5c,
    COLOUR_AMBER = 0xe88c24,
    COLOUR_MOSS = 0x2c4a34,
    COLOUR_EMBER = 0x5a2418,
    COLOUR_BLUE = 0x3856b8,
    COLOUR_SKY = 0x6ccdf8
};

/* Red, green and blue as shares, which light may take above 1. */
typedef struct Rgb {
    float r, g, b;
} Rgb;

static inline Uint8 share_to_byte(float share) {
    return (Uint8)(clamp_float(share, 0, 1) * 255);
}

static inline SDL_Color colour_to_sdl(Colour colour, float opacity) {
    return (SDL_Color){(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                       share_to_byte(opacity)};
}

static inline Rgb colour_to_rgb(Colour colour) {
    SDL_Color bytes = colour_to_sdl(colour, 1);
    return (Rgb){(float)bytes.r / 255, (float)bytes.g / 255, (float)bytes.b / 255};
}

static inline Colour rgb_to_colour(Rgb rgb) {
    return (Colour)share_to_byte(rgb.r) << 16 | (Colour)share_to_byte(rgb.g) << 8 |
           share_to_byte(rgb.b);
}

static inline Rgb rgb_scale(Rgb rgb, float factor) {
    return (Rgb){rgb.r * factor, rgb.g * factor, rgb.b * factor};
}

static inline Rgb rgb_add(Rgb a, Rgb b) {
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_multiply(Rgb a, Rgb b) {
    return (Rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline float rgb_brightness(Rgb rgb) {
    return 0.3f * rgb.r + 0.59f * rgb.g + 0.11f * rgb.b;
}

static inline float rgb_strongest(Rgb rgb) {
    return max_float(rgb.r, max_float(rgb.g, rgb.b));
}

static inline Rgb rgb_mix(Rgb from, Rgb to, float share) {
    return rgb_add(rgb_scale(from, 1 - share), rgb_scale(to, share));
}

/* How much of a light is left at a share of its reach, given squared. */
static inline float light_falloff(float share_squared) {
    float left = max_float(1 - share_squared, 0);
    return left * left * left;
}

static inline Colour colour_mix(Colour from, Colour to, float share) {
    return rgb_to_colour(rgb_mix(colour_to_rgb(from), colour_to_rgb(to), share));
}

static inline Colour colour_shade(Colour colour, float factor) {
    return rgb_to_colour(rgb_scale(colour_to_rgb(colour), factor));
}

#endif
