/* Pictures in memory, always as 32-bit ARGB, and the noise that they are painted with. */
#ifndef FRONT_RENDER_PIXELS_H
#define FRONT_RENDER_PIXELS_H

#include "content/picture.h"
#include "front/render/colour.h"

#define PIXEL_OPAQUE 0xff000000U

/* Transparent. Like all allocation, it ends the program if memory has run out. */
SDL_Surface *pixels_new(int width, int height) __attribute__((returns_nonnull));
SDL_Surface *pixels_decode(const Picture *picture, Error *error);
/* Frees the surface. */
SDL_Texture *pixels_to_texture(SDL_Renderer *renderer, SDL_Surface *surface, SDL_BlendMode blend);
/* Takes NULL too. */
void texture_free(SDL_Texture *texture);

static inline uint32_t *pixel_at(const SDL_Surface *surface, int x, int y) {
    return (uint32_t *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch) + x;
}

static inline uint32_t pixel_of(Colour colour, float opacity) {
    return (uint32_t)share_to_byte(opacity) << 24 | colour;
}

static inline bool pixel_is_solid(uint32_t pixel) {
    return pixel >> 31;
}

/* The pixel that holds a coordinate, kept far short of overflowing whatever is added to it. */
static inline int to_pixel(float coordinate) {
    const float limit = 1e6f;
    float kept = clamp_float(coordinate, -limit, limit);
    int whole = (int)kept; /* floorf would be a call, for every pixel that is baked */
    return whole - ((float)whole > kept);
}

static inline int to_nearest_pixel(float coordinate) {
    return to_pixel(coordinate + 0.5f);
}

static inline int floor_divide(int value, int divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

static inline float fraction(float value) {
    return value - (float)to_pixel(value);
}

/* Both from 0 to 1: unrelated from point to point, and changing smoothly over one unit. */
float noise_white(int x, int y, uint32_t seed);
float noise_smooth(float x, float y, uint32_t seed);

/* One layer of noise: the size of its blotches in pixels, and its share of the sum. */
typedef struct Octave {
    float width, height, strength;
} Octave;

float noise_layered(int x, int y, const Octave *octaves, size_t count, uint32_t seed);

#endif
