/* An unseen body: what is behind it, displaced within its silhouette. */
#ifndef FRONT_RENDER_REFRACTION_H
#define FRONT_RENDER_REFRACTION_H

#include "front/render/sprite.h"

void refraction_draw(SDL_Surface *canvas, const Sprite *sprite, float seconds);

#endif
