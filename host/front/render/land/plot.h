/* A rectangle of ground on its way to being a picture. It is surveyed, then given its soil, then
 * its sprigs. Every step depends only on the place, so that neighbours meet without a seam. */
#ifndef FRONT_RENDER_LAND_PLOT_H
#define FRONT_RENDER_LAND_PLOT_H

#include "front/render/land/glints.h"
#include "front/render/land/land.h"

#define CHUNK_WIDTH 256
#define CHUNK_HEIGHT 160
#define PLOT_MARGIN 20 /* round the chunk, for what is rooted outside and reaches in */
#define PLOT_WIDTH (CHUNK_WIDTH + 2 * PLOT_MARGIN)
#define PLOT_HEIGHT (CHUNK_HEIGHT + 2 * PLOT_MARGIN)
#define SITE_STEP 4 /* pixels between the points that are surveyed */
#define SITES_ACROSS (PLOT_WIDTH / SITE_STEP + 1)
#define SITES_DOWN (PLOT_HEIGHT / SITE_STEP + 1)

/* What changes slowly over the ground. */
typedef struct Site {
    Survey survey;
    float lane;   /* the distance to the nearest, in the world's units */
    float patch;  /* lighter and darker ground, from -1 to 1 */
    float warmth; /* likewise, for its hue */
    Rgb gloom;
} Site;

typedef struct Soil {
    uint8_t terrain, hue, tone;
} Soil;

typedef struct Plot {
    const Land *land;
    SDL_Point corner; /* in the map's pixels; the rest is counted from it */
    Site sites[SITES_DOWN][SITES_ACROSS];
    Soil soil[PLOT_HEIGHT][PLOT_WIDTH];
    Rgb colours[PLOT_HEIGHT][PLOT_WIDTH];
    Glints glints; /* those in the chunk */
} Plot;

/* Paints the chunk whose top left is at that pixel. Free the result, and its glints' items. */
Plot *plot_paint(const Land *land, SDL_Point chunk);

/* For its steps. */
void plot_lay_soil(Plot *plot);
void plot_plant_sprigs(Plot *plot);
Site plot_site(const Plot *plot, int x, int y);
/* The same for a whole row, but quicker. */
void plot_sites_along(const Plot *plot, int y, Site row[PLOT_WIDTH]);
/* One of a family of random numbers for a place, from 0 to 1. */
float plot_chance(const Plot *plot, int x, int y, uint32_t which);
void plot_add_glint(Plot *plot, int x, int y, GlintKind kind, float phase);
Rgb soil_colour(const Land *land, Soil soil, int lighter);

static inline bool plot_holds(int x, int y) {
    return x >= 0 && y >= 0 && x < PLOT_WIDTH && y < PLOT_HEIGHT;
}

static inline Style plot_style(const Plot *plot, int x, int y) {
    return plot->land->terrains[plot->soil[y][x].terrain].style;
}

#endif
