/* Blends onto a picture in memory, four pixels at a time. For tinted, faded and added pixels this
 * is several times quicker than SDL's software renderer. The picture's alpha comes to mean nothing.
 */
#ifndef FRONT_RENDER_CANVAS_H
#define FRONT_RENDER_CANVAS_H

#include "front/render/pixels.h"

#define GLOWING_ALPHA 0xfeU /* marks a pixel that is opaque and needs no light */

typedef struct Finish {
    Rgb light;   /* multiplies all that does not glow, by up to 2 */
    Rgb tint;    /* multiplies everything */
    float flash; /* towards white */
    float opacity;
    float lean; /* pixels by which each row is further east than the one below */
    bool additive;
    bool is_cut_out; /* each pixel is opaque or clear, which is quicker */
} Finish;

/* Leaves a picture as it is. */
Finish plain_finish(void);

/* Each is cut to the canvas's clipping rectangle. */
void canvas_copy(SDL_Surface *canvas, SDL_Rect to, const SDL_Surface *picture, SDL_Rect from,
                 const Finish *finish);
/* By SDL's own rules for the modes NONE, BLEND and ADD. */
void canvas_fill(SDL_Surface *canvas, const SDL_Rect *rects, int count, SDL_Color ink,
                 SDL_BlendMode blend);
/* Adds a round glow, which has this colour in the middle. Its radius is held to 128. */
void canvas_glow(SDL_Surface *canvas, SDL_Point middle, int radius, Rgb colour);

#endif
