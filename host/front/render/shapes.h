/* Flat shapes. A figure lies on the ground, and is measured in the world's units. */
#ifndef FRONT_RENDER_SHAPES_H
#define FRONT_RENDER_SHAPES_H

#include "front/render/stage.h"

typedef struct Ink {
    Colour colour;
    float opacity;
} Ink;

void fill_rect(SDL_Renderer *renderer, SDL_Rect rect, Ink ink);

/* For drawing round one point of the ground. Finish with chalk_put_down. */
typedef struct Chalk {
    Brush brush;
    CinderVec centre; /* on the stage */
} Chalk;

/* So many of something, evenly round a circle. */
typedef struct Round {
    float radius;
    int count;
    float turn; /* in radians */
} Round;

void chalk_take_up(Chalk *chalk, const Stage *stage, CinderVec centre);
void chalk_put_down(Chalk *chalk);
void chalk_dip(Chalk *chalk, Colour colour, float opacity);
/* Where an offset from its centre is on the stage. */
CinderVec chalk_point(const Chalk *chalk, CinderVec offset);

/* As many as fit with about that gap between them. */
Round round_of(float radius, float gap, float turn);

void chalk_disc(Chalk *chalk, float radius);
void chalk_band(Chalk *chalk, float outer, float inner);
/* A disc of which only every third row is drawn. */
void chalk_hatching(Chalk *chalk, float radius);
/* Slanting lines across a disc. */
void chalk_stripes(Chalk *chalk, float radius, float gap);
/* Thicknesses and lengths run inwards from the radius. */
void chalk_ring(Chalk *chalk, float radius, float thickness);
/* `filled` is the share of the circle that they take. */
void chalk_dashes(Chalk *chalk, Round round, float thickness, float filled);
void chalk_ticks(Chalk *chalk, Round round, float length);
/* Triangles. With a negative length they point outwards. */
void chalk_teeth(Chalk *chalk, Round round, float length, float width);
void chalk_runes(Chalk *chalk, Round round);
/* All within `radius` of the line from its centre to an offset; and the outline of that. */
void chalk_strip(Chalk *chalk, CinderVec end, float radius);
void chalk_strip_edge(Chalk *chalk, CinderVec end, float radius, float thickness);
/* An X that faces the viewer, at an offset from the centre. */
void chalk_cross(Chalk *chalk, CinderVec offset, float arm, float thickness);
/* A V that points `way`, with its tip at an offset from the centre. */
void chalk_chevron(Chalk *chalk, CinderVec tip, CinderVec way, float half_width);

#endif
