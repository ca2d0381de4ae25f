/* The few pixels of the ground that move or shine. Each is a function of the clock. */
#ifndef FRONT_RENDER_LAND_GLINTS_H
#define FRONT_RENDER_LAND_GLINTS_H

#include "base/memory.h"
#include "front/render/pixels.h"

typedef enum GlintKind {
    GLINT_RIPPLE,
    GLINT_FOAM,
    GLINT_EMBER,
    GLINT_RUNE,
    GLINT_SURF,
    GLINT_SPARKLE,
    GLINT_SPORE,
    GLINT_LAVA
} GlintKind;

typedef struct Glint {
    SDL_Point at; /* in the map's pixels */
    GlintKind kind;
    float phase; /* in rounds */
} Glint;

typedef LIST(Glint) Glints;

/* Onto lit ground, whose top left is at `corner` of the map. */
void glints_draw(const Glints *glints, SDL_Surface *picture, SDL_Point corner, float seconds);

#endif
