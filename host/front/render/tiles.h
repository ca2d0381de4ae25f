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
#define BARE_COLOUR 0x23432e /* where there is no tile to show */

typedef struct Tiles Tiles;

/* The map must outlive the result. A tileset's picture that cannot be read is logged. */
Tiles *tiles_new(const Map *map);
void tiles_free(Tiles *tiles);

/* The row of a tileset that a tile is in. */
typedef struct TileRow {
    const Tileset *set; /* NULL if there is no such tile */
    uint32_t number;
    uint32_t kind; /* the same for all of the row, and for no other; 0 for none */
} TileRow;

TileRow tiles_row(const Tiles *tiles, uint32_t cell);
/* The mean of its first tile. */
Colour tiles_row_colour(const Tiles *tiles, TileRow row);

typedef struct TilePixel {
    Colour colour;
    uint32_t kind; /* of the row that it comes from */
} TilePixel;

/* At one of the map's pixels. Off the map, its edge goes on for ever. */
TilePixel tiles_pixel(const Tiles *tiles, int x, int y);

#endif
