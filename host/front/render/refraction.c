#include "front/render/refraction.h"

#define RIPPLE 3.0f        /* pixels to each side */
#define RIPPLE_PITCH 0.45f /* radians a row */
#define RIPPLE_RATE 7.0f   /* radians a second */
#define LEAST_LIFT 2.0f
#define RELIEF                                                                                     \
    9.0f /* more lift for the brightest of the body, so that its form shows as in glass */
#define GLINT 0xd8f4ff
#define GLINT_STRENGTH 0.55f /* on an edge that faces the light */
#define SHADE_STRENGTH 0.45f /* on one that faces away */

/* The sprite's own pixel at a point of the canvas; clear outside it. */
static uint32_t body_at(const Sprite *sprite, SDL_Rect body, int x, int y) {
    const SheetFrame *frame = sprite->frame;
    if (!SDL_PointInRect(&(SDL_Point){x, y}, &body)) {
        return 0;
    }
    return *pixel_at(sprite->look->pixels, frame->x + (x - body.x) * frame->width / body.w,
                     frame->y + (y - body.y) * frame->height / body.h);
}

static void bend_row(SDL_Surface *canvas, const Sprite *sprite, SDL_Rect body, SDL_Rect row,
                     float wave) {
    float strength = sprite->refraction;
    for (int x = row.x; x < row.x + row.w; x++) {
        uint32_t own = body_at(sprite, body, x, row.y);
        if (!pixel_is_solid(own)) {
            continue;
        }
        /* Only rows below are read, which have not been bent yet. */
        float lift = (LEAST_LIFT + RELIEF * colour_to_rgb(own).g) * strength;
        int from_x = clamp_int(x + to_nearest_pixel(wave * RIPPLE * strength), 0, canvas->w - 1);
        int from_y = min_int(row.y + 1 + to_pixel(lift), canvas->h - 1);
        Colour seen = *pixel_at(canvas, from_x, from_y) & COLOUR_WHITE;
        if (!pixel_is_solid(body_at(sprite, body, x - 1, row.y - 1))) {
            seen = colour_mix(seen, GLINT, GLINT_STRENGTH * strength * (0.7f + 0.3f * wave));
        } else if (!pixel_is_solid(body_at(sprite, body, x + 1, row.y + 1))) {
            seen = colour_mix(seen, COLOUR_BLACK, SHADE_STRENGTH * strength);
        }
        *pixel_at(canvas, x, row.y) = PIXEL_OPAQUE | seen;
    }
}

void refraction_draw(SDL_Surface *canvas, const Sprite *sprite, float seconds) {
    SDL_Rect body = sprite_rect(sprite);
    SDL_Rect shown;
    if (!SDL_IntersectRect(&body, &canvas->clip_rect, &shown)) {
        return;
    }
    int end = min_int(shown.y + shown.h, canvas->h - 1); /* the last row has none below it */
    for (int y = shown.y; y < end; y++) {
        float wave = sinf((float)(y - body.y) * RIPPLE_PITCH + seconds * RIPPLE_RATE);
        bend_row(canvas, sprite, body, (SDL_Rect){shown.x, y, shown.w, 1}, wave);
    }
}
