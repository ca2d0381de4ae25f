/* The colour of a map's bare ground, pixel by pixel.
 *
 * A tileset of TILE_WIDTH by TILE_HEIGHT tiles is terrain: each of its rows is one kind of ground,
 * and where kinds meet the border wanders. Any other tileset is squeezed to fit, and left square.
 */
#ifndef FRONT_RENDER_TILES_H
#define FRONT_RENDER_TILES_H

#include "content/map.h"
#include "front/render/pixels.h"

#define TILE_WIDTH CINDER_CELL_SIZE
#define TILE_HEIGHT 20

typedef struct Tiles Tiles;

/* The map must outlive the result. A tileset's picture that cannot be read is logged. */
Tiles *tiles_new(const Map *map);
void tiles_free(Tiles *tiles);

/* At one of the map's pixels. Off the map, its edge goes on for ever. */
Colour tiles_colour(const Tiles *tiles, int x, int y);

#endif
