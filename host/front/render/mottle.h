/* Patches and tufts laid over the tiles, which hide that they repeat. */
#ifndef FRONT_RENDER_MOTTLE_H
#define FRONT_RENDER_MOTTLE_H

#include "front/render/pixels.h"

/* The colour that bare ground takes at one of the map's pixels. Only green ground grows tufts. */
Rgb mottle(Rgb bare, int x, int y);

#endif
