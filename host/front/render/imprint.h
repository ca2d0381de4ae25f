/* Pictures that are made from one frame of a look: the frame in another light, its shadow and its
 * halo. */
#ifndef FRONT_RENDER_IMPRINT_H
#define FRONT_RENDER_IMPRINT_H

#include "front/render/look.h"

typedef struct Imprint {
    SDL_Surface *pixels; /* the caller's to free */
    SDL_Point offset;    /* of its top left from the frame's */
} Imprint;

typedef struct Finish {
    Rgb light;   /* multiplies all that does not glow */
    Rgb tint;    /* multiplies everything */
    float flash; /* towards white */
    float opacity;
} Finish;

Imprint imprint_body(const Look *look, const SheetFrame *frame, const Finish *finish);
/* An ellipse round `foot`, a pixel counted from the frame's top left, and the frame's outline leant
 * over and laid on the ground. */
Imprint imprint_shadow(const Look *look, const SheetFrame *frame, SDL_Point foot);
/* The frame's glowing pixels, blurred, to be added to what is there. */
Imprint imprint_bloom(const Look *look, const SheetFrame *frame);
/* A round glow to add, whose offset is from its middle. */
Imprint imprint_glow(int radius, Rgb colour);

#endif
