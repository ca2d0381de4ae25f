/* What turns a layer into pixels, once. Places are in the painting's own pixels. */
#ifndef FRONT_PAINTING_DAUB_H
#define FRONT_PAINTING_DAUB_H

#include "front/painting/layer.h"
#include "front/render/fonts.h"
#include "front/render/sprite.h"
#include "front/ui/ramp.h"

#define CLOUD_PERIOD 896 /* clouds and mist repeat after this width */
#define LETTERING_FRAMES 6

/* Some pixels, and where their top left belongs. */
typedef struct Daub {
    SDL_Surface *pixels;
    SDL_Point at;
} Daub;

static inline Daub daub_new(SDL_Rect box) {
    return (Daub){pixels_new(max_int(box.w, 1), max_int(box.h, 1)), {box.x, box.y}};
}

/* The layer's colours as a ramp from 0 to 1, in woven bands. */
Colour layer_colour(const Layer *layer, float share, int x, int y);

/* `reach` is all that may come into view. */
Daub daub_sky(const Layer *layer, SDL_Rect reach);
Daub daub_moon(const Layer *layer);
Daub daub_clouds(const Layer *layer);
/* A glow, rays, a beam or a shade. */
Daub daub_light(const Layer *layer);

/* Below the result, it is all the layer's last colour. */
Daub daub_ridge(const Layer *layer, SDL_Rect reach);
float ridge_height(const Layer *layer, float x);

/* These are placed from the layer's own point. */
Daub daub_lettering(const Layer *layer, Fonts *fonts, int frame);
Daub daub_sprite(const Layer *layer, const Sprite *sprite);

#endif
