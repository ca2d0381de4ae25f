/* How stones are laid: at random, or in rings round a point. All is in the map's pixels. */
#ifndef FRONT_RENDER_LAND_PAVING_H
#define FRONT_RENDER_LAND_PAVING_H

#include "front/render/camera.h"

#define RING_WIDTH 13.0f /* in the world's units */

/* The stone under a pixel. */
typedef struct Stone {
    SDL_Point middle;
    float inset; /* how many pixels it is from the stone's edge */
    float slope; /* from -1 on the side away from the light to 1 on the lit side */
} Stone;

Stone cobble_at(SDL_Point pixel, SDL_Point size, uint32_t seed);
/* `ring` is set to its ring's number, from 0 at the centre. */
Stone flagstone_at(SDL_Point pixel, CinderVec centre, int *ring);

#endif
