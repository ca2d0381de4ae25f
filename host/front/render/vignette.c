#include "front/render/vignette.h"

#include "base/memory.h"

#define CLEAR 0.84f /* the share of the way to the middle of an edge that is left alone */
#define DARK_COLOUR 0x03040f
#define DARK_OPACITY 0.52f
#define FLUSH_COLOUR 0xd01008
#define FLUSH_OPACITY 0.52f
#define FLUSH_STEPS 12
#define BAND_HEIGHT 12
#define LEVELS 256

struct Vignette {
    SDL_Renderer *renderer;
    SDL_Surface *pixels;
    SDL_Texture *texture;
    uint8_t *depths; /* of each pixel, from the clear middle to the corners */
    int flush;       /* the step that the texture shows */
};

static float offset_of(int pixel, int length) {
    return (2 * (float)pixel + 1) / (float)length - 1;
}

Vignette *vignette_new(SDL_Renderer *renderer, SDL_Point size) {
    Vignette *vignette = memory_new(1, sizeof *vignette);
    *vignette =
        (Vignette){.renderer = renderer,
                   .pixels = pixels_new(size.x, size.y),
                   .texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                                SDL_TEXTUREACCESS_STREAMING, size.x, size.y),
                   .depths = memory_new((size_t)size.x, (size_t)size.y),
                   .flush = -1};
    SDL_SetTextureBlendMode(vignette->texture, SDL_BLENDMODE_BLEND);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            float distance = cinder_length(cinder_vec(offset_of(x, size.x), offset_of(y, size.y)));
            vignette->depths[y * size.x + x] =
                share_to_byte((distance - CLEAR) / (sqrtf(2) - CLEAR));
        }
    }
    return vignette;
}

void vignette_free(Vignette *vignette) {
    if (vignette) {
        SDL_FreeSurface(vignette->pixels);
        texture_free(vignette->texture);
        free(vignette->depths);
        free(vignette);
    }
}

/* One picture holds both, since the software renderer is slow to fade a texture. */
static void paint(Vignette *vignette) {
    float hurt = (float)vignette->flush / FLUSH_STEPS;
    uint32_t inks[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        float depth = (float)level / (LEVELS - 1);
        float red = hurt * FLUSH_OPACITY * depth * (2 - depth);
        float opacity = red + (1 - red) * DARK_OPACITY * depth;
        inks[level] =
            level ? pixel_of(colour_mix(DARK_COLOUR, FLUSH_COLOUR, red / opacity), opacity) : 0;
    }
    SDL_Surface *pixels = vignette->pixels;
    for (int y = 0; y < pixels->h; y++) {
        uint32_t *row = pixel_at(pixels, 0, y);
        const uint8_t *depths = vignette->depths + (ptrdiff_t)y * pixels->w;
        for (int x = 0, width = pixels->w; x < width; x++) {
            row[x] = inks[depths[x]];
        }
    }
    SDL_UpdateTexture(vignette->texture, NULL, pixels->pixels, pixels->pitch);
}

void vignette_draw(Vignette *vignette, float hurt) {
    int flush = to_nearest_pixel(clamp_float(hurt, 0, 1) * FLUSH_STEPS);
    if (flush != vignette->flush) {
        vignette->flush = flush;
        paint(vignette);
    }
    /* In bands, to pass over the clear middle. */
    SDL_Point size = {vignette->pixels->w, vignette->pixels->h};
    for (int y = 0; y < size.y; y += BAND_HEIGHT) {
        int height = min_int(BAND_HEIGHT, size.y - y);
        float down =
            max_float(fabsf(offset_of(y, size.y)), fabsf(offset_of(y + height - 1, size.y)));
        int clear = to_pixel(sqrtf(max_float(CLEAR * CLEAR - down * down, 0)) * (float)size.x);
        SDL_Rect left = {0, y, (size.x - clear) / 2, height};
        SDL_Rect right = {left.w + clear, y, size.x - left.w - clear, height};
        SDL_RenderCopy(vignette->renderer, vignette->texture, &left, &left);
        SDL_RenderCopy(vignette->renderer, vignette->texture, &right, &right);
    }
}
