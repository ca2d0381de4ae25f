/* Flat shapes. Circles and strips lie on the ground, and are given in the world's units. */
#ifndef FRONT_RENDER_SHAPES_H
#define FRONT_RENDER_SHAPES_H

#include "front/render/stage.h"

typedef struct Ink {
    Colour colour;
    float opacity;
} Ink;

void fill_rect(SDL_Renderer *renderer, SDL_Rect rect, Ink ink);
void fill_triangle(SDL_Renderer *renderer, const CinderVec corners[3], Ink ink);

void draw_disc(const Stage *stage, CinderVec centre, float radius, Ink ink);
void draw_ring(const Stage *stage, CinderVec centre, float radius, int thickness, Ink ink);
/* A strip that ends in an arrowhead. */
void draw_arrow(const Stage *stage, CinderVec from, CinderVec to, float half_width, Ink ink);

#endif
