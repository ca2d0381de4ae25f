/* The red that floods in from the stage's edges when the hero is hurt. */
#ifndef FRONT_RENDER_FLUSH_H
#define FRONT_RENDER_FLUSH_H

#include "front/render/pixels.h"

typedef struct Flush Flush;

Flush *flush_new(SDL_Renderer *renderer, SDL_Point size);
/* Takes NULL too. */
void flush_free(Flush *flush);
/* `hurt` is from 0 to 1. */
void flush_draw(Flush *flush, float hurt);

#endif
