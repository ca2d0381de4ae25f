/* The stage's dark corners, and the red that floods in from its edges when the hero is hurt. */
#ifndef FRONT_RENDER_VIGNETTE_H
#define FRONT_RENDER_VIGNETTE_H

#include "front/render/pixels.h"

typedef struct Vignette Vignette;

Vignette *vignette_new(SDL_Renderer *renderer, SDL_Point size);
/* Takes NULL too. */
void vignette_free(Vignette *vignette);
/* `hurt` is from 0 to 1. */
void vignette_draw(Vignette *vignette, float hurt);

#endif
