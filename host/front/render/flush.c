#include "front/render/flush.h"

#include "base/memory.h"

#define CLEAR 0.88f /* the share of the way to the middle of an edge that is left alone */
#define FLUSH_COLOUR 0xd01008
#define FLUSH_OPACITY 0.52f
#define FLUSH_STEPS 12
#define BAND_HEIGHT 12
#define LEVELS 256

struct Flush {
    SDL_Renderer *renderer;
    SDL_Surface *pixels;
    SDL_Texture *texture;
    uint8_t *depths; /* of each pixel, from the clear middle to the corners */
    int step;        /* of strength, that the texture shows */
};

static float offset_of(int pixel, int length) {
    return (2 * (float)pixel + 1) / (float)length - 1;
}

Flush *flush_new(SDL_Renderer *renderer, SDL_Point size) {
    Flush *flush = memory_new(1, sizeof *flush);
    *flush = (Flush){.renderer = renderer,
                     .pixels = pixels_new(size.x, size.y),
                     .texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                                  SDL_TEXTUREACCESS_STREAMING, size.x, size.y),
                     .depths = memory_new((size_t)size.x, (size_t)size.y),
                     .step = 0};
    SDL_SetTextureBlendMode(flush->texture, SDL_BLENDMODE_BLEND);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            float distance = cinder_length(cinder_vec(offset_of(x, size.x), offset_of(y, size.y)));
            flush->depths[y * size.x + x] = share_to_byte((distance - CLEAR) / (sqrtf(2) - CLEAR));
        }
    }
    return flush;
}

void flush_free(Flush *flush) {
    if (flush) {
        SDL_FreeSurface(flush->pixels);
        texture_free(flush->texture);
        free(flush->depths);
        free(flush);
    }
}

/* The software renderer is slow to fade a texture, so it is painted at each strength. */
static void paint(Flush *flush) {
    float hurt = (float)flush->step / FLUSH_STEPS;
    uint32_t inks[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        float depth = (float)level / (LEVELS - 1);
        inks[level] = pixel_of(FLUSH_COLOUR, hurt * FLUSH_OPACITY * depth * (2 - depth));
    }
    SDL_Surface *pixels = flush->pixels;
    for (int y = 0; y < pixels->h; y++) {
        uint32_t *row = pixel_at(pixels, 0, y);
        const uint8_t *depths = flush->depths + (ptrdiff_t)y * pixels->w;
        for (int x = 0, width = pixels->w; x < width; x++) {
            row[x] = inks[depths[x]];
        }
    }
    SDL_UpdateTexture(flush->texture, NULL, pixels->pixels, pixels->pitch);
}

void flush_draw(Flush *flush, float hurt) {
    int step = to_nearest_pixel(clamp_float(hurt, 0, 1) * FLUSH_STEPS);
    if (step == 0) {
        return;
    }
    if (step != flush->step) {
        flush->step = step;
        paint(flush);
    }
    /* In bands, to pass over the clear middle. */
    SDL_Point size = {flush->pixels->w, flush->pixels->h};
    for (int y = 0; y < size.y; y += BAND_HEIGHT) {
        int height = min_int(BAND_HEIGHT, size.y - y);
        float down =
            max_float(fabsf(offset_of(y, size.y)), fabsf(offset_of(y + height - 1, size.y)));
        int clear = to_pixel(sqrtf(max_float(CLEAR * CLEAR - down * down, 0)) * (float)size.x);
        SDL_Rect left = {0, y, (size.x - clear) / 2, height};
        SDL_Rect right = {left.w + clear, y, size.x - left.w - clear, height};
        SDL_RenderCopy(flush->renderer, flush->texture, &left, &left);
        SDL_RenderCopy(flush->renderer, flush->texture, &right, &right);
    }
}
