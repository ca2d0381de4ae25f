/* Hard-edged shapes in one colour, drawn as runs of whole pixels, so that they look alike on every
 * renderer. A brush's shapes reach the renderer when it is put down or takes another ink. */
#ifndef FRONT_RENDER_BRUSH_H
#define FRONT_RENDER_BRUSH_H

#include "front/render/pixels.h"

#define BRUSH_RUNS 256

typedef struct Brush {
    SDL_Renderer *renderer; /* one of these two is NULL */
    SDL_Surface *canvas;
    SDL_Point size; /* of what it draws on, in its own pixels */
    int zoom;       /* the renderer's pixels to one of those */
    SDL_Color colour;
    SDL_BlendMode blend;
    int count;
    SDL_Rect runs[BRUSH_RUNS];
} Brush;

typedef struct Ball {
    CinderVec centre;
    float radius;
} Ball;

void brush_take_up(Brush *brush, SDL_Renderer *renderer, SDL_Point size, int zoom);
void brush_take_up_on(Brush *brush, SDL_Surface *canvas);
void brush_put_down(Brush *brush);
void brush_dip(Brush *brush, Colour colour, float opacity, bool additive);

void brush_rect(Brush *brush, int x, int y, int width, int height);
void brush_ellipse(Brush *brush, CinderVec centre, CinderVec radii);
/* Circles that touch, with no pixel drawn twice. */
void brush_balls(Brush *brush, const Ball *balls, int count);
/* What lies between two ellipses. */
void brush_band(Brush *brush, CinderVec centre, CinderVec outer, CinderVec inner);
/* Convex. Two that share an edge neither overlap nor leave a gap. */
void brush_polygon(Brush *brush, const CinderVec *corners, int count);
/* One pixel thick, and without its last. */
void brush_line(Brush *brush, CinderVec from, CinderVec to);
/* A line that is so wide at each end. */
void brush_stroke(Brush *brush, CinderVec from, CinderVec to, float first_width, float last_width);
/* One of a few small letters of no alphabet, chosen by `seed`. */
void brush_rune(Brush *brush, CinderVec centre, uint32_t seed);

#endif
