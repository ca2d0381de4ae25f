/* The ground as it is seen: the land and the scenery's shadows, baked together in chunks. */
#ifndef FRONT_RENDER_GROUND_H
#define FRONT_RENDER_GROUND_H

#include "front/render/camera.h"
#include "front/render/scenery.h"

typedef struct Ground Ground;

/* The scenery must outlive the result. */
Ground *ground_new(SDL_Renderer *renderer, const Scenery *scenery);
void ground_free(Ground *ground);

/* All that the light covers, into a picture of that size. */
void ground_draw(Ground *ground, LightMap *light, float seconds, SDL_Surface *picture);
/* The whole map in small. The caller destroys it. */
SDL_Texture *ground_overview(const Ground *ground, SDL_Point size);

#endif
