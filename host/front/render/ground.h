/* The ground as it is seen: tiles, the scenery's shadows and its light, baked together in chunks.
 */
#ifndef FRONT_RENDER_GROUND_H
#define FRONT_RENDER_GROUND_H

#include "front/render/camera.h"
#include "front/render/scenery.h"

typedef struct Ground Ground;

/* The map and the scenery must outlive the result. */
Ground *ground_new(SDL_Renderer *renderer, const Map *map, const Scenery *scenery);
void ground_free(Ground *ground);

/* Bakes all of a map of ordinary size now, which spares the first frames that see each part. */
void ground_bake_ahead(Ground *ground);
void ground_draw(Ground *ground, const Camera *camera);
/* The whole map in small. The caller destroys it. */
SDL_Texture *ground_overview(const Ground *ground, SDL_Point size);

#endif
