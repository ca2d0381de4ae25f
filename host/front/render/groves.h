/* Fills a map's groves with props. */
#ifndef FRONT_RENDER_GROVES_H
#define FRONT_RENDER_GROVES_H

#include "front/render/scenery.h"

/* Adds to the fixtures, which hold the map's own props. Nothing grows in one of those, in what an
 * earlier grove put on open ground, or where its picture would hide a lane. */
void groves_grow(Scenery *scenery, const Map *map, Art *art);

#endif
