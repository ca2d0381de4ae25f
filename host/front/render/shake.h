/* The brief jolt that a great blow gives the view. */
#ifndef FRONT_RENDER_SHAKE_H
#define FRONT_RENDER_SHAKE_H

#include "front/render/pixels.h"

#define WIDEST_SHAKE 4 /* stage pixels */

typedef struct Shake {
    float strength, at;
} Shake;

/* `strength` is from 0 to 1. Jolts do not add up: the stronger one holds. */
void shake_jolt(Shake *shake, float strength, float at);
/* How far the view is moved. `amount` is how much of it the player wants: 0 switches it off. */
SDL_Point shake_offset(const Shake *shake, float now, float amount);

#endif
