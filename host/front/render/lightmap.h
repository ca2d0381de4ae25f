/* The light on the ground in view, worked out for each frame at the points of a coarse grid. It
 * can make a colour up to twice as bright, which multiplying by a texture cannot. */
#ifndef FRONT_RENDER_LIGHTMAP_H
#define FRONT_RENDER_LIGHTMAP_H

#include "base/memory.h"
#include "front/render/camera.h"

#define BRIGHTEST_LIGHT 1.99f

typedef struct Lamp {
    CinderVec at;
    float reach; /* in the world's units */
    Rgb colour;
    float strength;
    float height; /* in pixels, of what gives the light */
} Lamp;

/* Empty when zeroed. */
typedef struct LightMap {
    SDL_Rect view;    /* in the map's pixels */
    SDL_Point origin; /* of the grid, likewise */
    SDL_Point count;
    LIST(Rgb) points;
    LIST(uint16_t) rows; /* room to work in */
} LightMap;

void lightmap_free(LightMap *map);

/* Covers what the camera sees with an even light. */
void lightmap_begin(LightMap *map, const Camera *camera, Rgb sky);
void lightmap_add(LightMap *map, const Lamp *lamp);
/* Darkens the corners. */
void lightmap_add_vignette(LightMap *map);
/* What that multiplies the light by, at a pixel of the stage. */
Rgb lightmap_vignette(const LightMap *map, SDL_Point on_stage);
/* At a pixel of the stage; off it, at the nearest edge. */
Rgb lightmap_at(const LightMap *map, SDL_Point on_stage);
/* Lights a picture of the stage's size. */
void lightmap_apply(LightMap *map, SDL_Surface *picture);

/* How much of its colour it casts on a point. */
float lamp_share(const Lamp *lamp, CinderVec at);
/* What becomes of the light at a point when the lamp is lit. */
Rgb lamp_shine(const Lamp *lamp, CinderVec at, Rgb light);

#endif
