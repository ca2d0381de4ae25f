/* Which terrain covers each part of a map. A tileset names a style for each of its rows, and the
 * game paints those rows itself, in their own colour, so that nothing repeats. */
#ifndef FRONT_RENDER_LAND_LAND_H
#define FRONT_RENDER_LAND_LAND_H

#include "front/render/land/style.h"
#include "front/render/tiles.h"

#define MAX_TERRAINS 12 /* with number 0, which is ground that is left as its tiles are */
#define TONES 10        /* from the darkest */
#define OWN_TONE 5      /* the tiles' own colour */

typedef enum Hue {
    HUE_COOL,
    HUE_OWN,
    HUE_WARM,
    HUE_COUNT
} Hue;

typedef struct Terrain {
    Style style;
    uint32_t kind; /* of its tiles */
    Rgb ramps[HUE_COUNT][TONES];
} Terrain;

typedef struct Land {
    const Battlefield *field;
    Tiles *tiles;
    uint32_t seed;
    uint8_t *cells; /* each one's terrain */
    Terrain terrains[MAX_TERRAINS];
    int terrain_count;
    uint8_t first[STYLE_COUNT]; /* the first terrain in each family of styles; 0 for none */
    bool shows_tiles;           /* anywhere */
} Land;

/* The land round one point. Each is a share, from 0 to 1. */
typedef struct Survey {
    float cover[MAX_TERRAINS];  /* by each terrain; borders wander where two are equal */
    float woods, blight, water; /* of all that is within a few cells */
} Survey;

/* The map must outlive the result. */
Land *land_new(const Map *map, uint64_t seed);
void land_free(Land *land);

/* Off the map, its edge goes on for ever. */
Survey land_survey(const Land *land, CinderVec at);
Style land_style_at(const Land *land, CinderVec at);
/* Whether a tile is seen as it is at one of the map's pixels, rather than painted terrain. */
bool land_shows_tile(const Land *land, SDL_Point pixel, Colour *colour);
/* As seen from far off. */
Rgb land_colour(const Land *land, CinderVec at);
/* What multiplies the light: patches of moonlight, the dark under trees, and the night past the
 * map's edge. */
Rgb land_gloom(const Land *land, const Survey *survey, CinderVec at);

/* The index of the cell at a point, or of the nearest. */
size_t cell_index(const Battlefield *field, CinderVec at);

#endif
