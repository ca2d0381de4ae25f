/* A sprite on a picture in memory: its body, its shadow and its halo. */
#ifndef FRONT_RENDER_FIGURE_H
#define FRONT_RENDER_FIGURE_H

#include "front/render/sprite.h"

/* `light` multiplies all of the sprite that does not glow. */
void figure_draw(SDL_Surface *canvas, const Sprite *sprite, Rgb light);
/* An ellipse round its foot, and its outline leant over and laid on the ground. */
void figure_draw_shadow(SDL_Surface *canvas, const Sprite *sprite);
/* Returns how many pixels that covered. */
int figure_draw_halo(SDL_Surface *canvas, const Sprite *sprite);
/* The ellipse of its shadow alone, which is far quicker. */
void figure_draw_foot(SDL_Surface *canvas, const Sprite *sprite);
/* Two lines round it, each a pixel wide. */
void figure_draw_outline(SDL_Surface *canvas, const Sprite *sprite, SDL_Color inner,
                         SDL_Color outer);

#endif
