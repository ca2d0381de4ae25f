#include "front/render/land/glints.h"

#define RIPPLE_SECONDS 3.4f
#define RIPPLE_LENGTH 4 /* to either side */
#define RIPPLE_DRIFT 3
#define FOAM_SECONDS 2.8f
#define EMBER_SECONDS 2.6f
#define RUNE_SECONDS 3.0f
#define RUNE_WAVES 3 /* round the ring */
#define SURF_SECONDS 4.6f
#define SURF_TAIL 0.3f /* of the time between waves */
#define SPARKLE_SECONDS 4.2f
#define SPORE_SECONDS 3.8f
#define LAVA_SECONDS 4.4f
#define SURF_WHITE 0xd0e8ec
#define SPORE_GLOW 0x70f0d8
#define LAVA_DULL 0xe03c10
#define LAVA_BRIGHT 0xffb838
#define MOON_ON_WATER 0x8cc8e0
#define EMBER_DULL 0x701410
#define EMBER_BRIGHT 0xff8424
#define RUNE_DULL 0xf0a028
#define RUNE_BRIGHT 0xfff0a0

/* From 0 up to 1 and back, in each round. */
static float swell(float rounds) {
    float share = fraction(rounds);
    float arch = 4 * share * (1 - share);
    return arch * arch;
}

static void dab(SDL_Surface *picture, int x, int y, Colour colour, float opacity) {
    if (x >= 0 && y >= 0 && x < picture->w && y < picture->h) {
        uint32_t *pixel = pixel_at(picture, x, y);
        *pixel = PIXEL_OPAQUE | colour_mix(*pixel, colour, opacity);
    }
}

static void draw_ripple(SDL_Surface *picture, SDL_Point at, float rounds) {
    float height = swell(rounds);
    int half = to_pixel(height * RIPPLE_LENGTH);
    int middle = at.x + to_pixel((fraction(rounds) - 0.5f) * RIPPLE_DRIFT);
    for (int x = 1 - half; x <= half; x++) {
        dab(picture, middle + x, at.y, MOON_ON_WATER, height * (abs(x) < half - 1 ? 0.42f : 0.2f));
    }
}

static void draw_surf(SDL_Surface *picture, SDL_Point at, float rounds) {
    float left = 1 - fraction(rounds) / SURF_TAIL;
    if (left > 0) {
        dab(picture, at.x, at.y, SURF_WHITE, left > 0.7f ? 0.72f : left > 0.35f ? 0.32f : 0.13f);
    }
}

/* A point of light, which at its brightest spreads into a cross. */
static void draw_twinkle(SDL_Surface *picture, SDL_Point at, Colour colour, float brightness) {
    dab(picture, at.x, at.y, colour, brightness);
    for (int side = -1; side <= 1 && brightness > 0.6f; side += 2) {
        dab(picture, at.x + side, at.y, colour, brightness - 0.6f);
        dab(picture, at.x, at.y + side, colour, brightness - 0.6f);
    }
}

void glints_draw(const Glints *glints, SDL_Surface *picture, SDL_Point corner, float seconds) {
    for (uint32_t i = 0; i < glints->count; i++) {
        const Glint *glint = &glints->items[i];
        SDL_Point at = {glint->at.x - corner.x, glint->at.y - corner.y};
        switch (glint->kind) {
        case GLINT_RIPPLE:
            draw_ripple(picture, at, seconds / RIPPLE_SECONDS + glint->phase);
            break;
        case GLINT_FOAM:
            dab(picture, at.x, at.y, MOON_ON_WATER,
                0.1f + 0.34f * swell(seconds / FOAM_SECONDS + glint->phase));
            break;
        case GLINT_EMBER:
            dab(picture, at.x, at.y,
                colour_mix(EMBER_DULL, EMBER_BRIGHT, swell(seconds / EMBER_SECONDS + glint->phase)),
                0.9f);
            break;
        case GLINT_SURF:
            draw_surf(picture, at, seconds / SURF_SECONDS + glint->phase);
            break;
        case GLINT_SPARKLE:
            draw_twinkle(picture, at, COLOUR_WHITE,
                         max_float(4 * swell(seconds / SPARKLE_SECONDS + glint->phase) - 3, 0));
            break;
        case GLINT_SPORE:
            draw_twinkle(picture, at, SPORE_GLOW,
                         0.9f * swell(seconds / SPORE_SECONDS + glint->phase));
            break;
        case GLINT_LAVA:
            dab(picture, at.x, at.y,
                colour_mix(LAVA_DULL, LAVA_BRIGHT, swell(seconds / LAVA_SECONDS + glint->phase)),
                1);
            break;
        case GLINT_RUNE:
            dab(picture, at.x, at.y,
                colour_mix(RUNE_DULL, RUNE_BRIGHT,
                           swell(seconds / RUNE_SECONDS - RUNE_WAVES * glint->phase)),
                1);
            break;
        }
    }
}
