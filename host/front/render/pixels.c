#include "front/render/pixels.h"

#include <SDL_image.h>

#include "base/hash.h"

SDL_Surface *pixels_new(int width, int height) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) {
        SDL_Log("No room for a picture of %d by %d: %s", width, height, SDL_GetError());
        abort();
    }
    return surface;
}

SDL_Surface *pixels_decode(const Picture *picture, Error *error) {
    Bytes bytes;
    if (!picture_for_decoder(picture, &bytes, error)) {
        return NULL;
    }
    SDL_Surface *decoded = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
    free(bytes.data);
    SDL_Surface *surface =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (!surface || surface->w != picture->width || surface->h != picture->height) {
        error_set(error, "the picture is damaged: %s", SDL_GetError());
        SDL_FreeSurface(surface);
        return NULL;
    }
    for (int y = 0; picture->unseen && y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            uint32_t *pixel = pixel_at(surface, x, y);
            *pixel = *pixel == picture->unseen ? 0 : *pixel;
        }
    }
    return surface;
}

SDL_Texture *pixels_to_texture(SDL_Renderer *renderer, SDL_Surface *surface, SDL_BlendMode blend) {
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    SDL_SetTextureBlendMode(texture, blend);
    return texture;
}

void texture_free(SDL_Texture *texture) {
    if (texture) {
        SDL_DestroyTexture(texture);
    }
}

float noise_white(int x, int y, uint32_t seed) {
    uint64_t point = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
    return (float)(int32_t)(hash_add(point, seed * HASH_GOLDEN_STEP) >> 40) * 0x1p-24f;
}

static float ease_between(float from, float to, float share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

float noise_smooth(float x, float y, uint32_t seed) {
    int left = to_pixel(x);
    int top = to_pixel(y);
    float rows[2] = {0};
    int rows_that_count = fraction(y) > 0 ? 2 : 1;
    for (int i = 0; i < rows_that_count; i++) {
        rows[i] = ease_between(noise_white(left, top + i, seed),
                               noise_white(left + 1, top + i, seed), fraction(x));
    }
    return ease_between(rows[0], rows[1], fraction(y));
}

float noise_layered(int x, int y, const Octave *octaves, size_t count, uint32_t seed) {
    float sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += octaves[i].strength *
               noise_smooth((float)x / octaves[i].width, (float)y / octaves[i].height, seed);
    }
    return sum;
}
