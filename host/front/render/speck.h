/* A particle as it is drawn in one frame. */
#ifndef FRONT_RENDER_SPECK_H
#define FRONT_RENDER_SPECK_H

#include "content/emitter.h"
#include "front/render/brush.h"
#include "front/render/look.h"

/* Points are in the brush's pixels. */
typedef struct Speck {
    const Emitter *emitter;
    const Look *sheet;
    CinderVec at;
    CinderVec tail; /* from `at`: a ribbon's or bolt's other end, or else a moment ago */
    float size, width, opacity;
    float angle; /* over the ground */
    float share; /* of its life */
    uint32_t seed;
    bool is_core; /* the part in the emitter's second colour, which is drawn later */
} Speck;

/* Roughly how many pixels it takes to draw. */
float speck_area(const Speck *speck);
/* How far from `at` it may reach. */
float speck_reach(const Speck *speck);
void speck_draw(Brush *brush, const Speck *speck);

#endif
