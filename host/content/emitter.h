/* A file of particle emitters. docs/particles.md says what each member does. */
#ifndef CONTENT_EMITTER_H
#define CONTENT_EMITTER_H

#include <cinder/definition.h>

#include "base/error.h"

#define EMITTER_VERSION 1
#define MAX_EMITTER_BYTES (64 << 10)
#define MAX_EMITTERS 32 /* in one file */
#define MAX_CURVE_STEPS 8
#define MAX_EMITTER_CAP 1000
#define MAX_PARTICLE_SIZE 96 /* of one that stands or flies */
#define MAX_FLAT_SIZE 640    /* of one that spreads over the ground, and of a pillar */

typedef enum Occasion {
    OCCASION_ALWAYS,
    OCCASION_SPAWN,
    OCCASION_WALK,
    OCCASION_WINDUP,
    OCCASION_ATTACK,
    OCCASION_PULSE,
    OCCASION_HURT,
    OCCASION_CHANGE,
    OCCASION_DIE,
    OCCASION_COUNT
} Occasion;

/* Where particles start. */
typedef enum EmitterShape {
    SHAPE_DISC,
    SHAPE_CIRCLE,
    SHAPE_BODY,
    SHAPE_LINE,
    SHAPE_END,
    SHAPE_BOX,
    SHAPE_COUNT
} EmitterShape;

/* What they look like. */
typedef enum Figure {
    FIGURE_POINT,
    FIGURE_STAR,
    FIGURE_RUNE,
    FIGURE_PUFF,
    FIGURE_FLAME,
    FIGURE_STREAK,
    FIGURE_SHARD,
    FIGURE_SPIKE,
    FIGURE_RIBBON,
    FIGURE_BOLT,
    FIGURE_SHEET,
    FIGURE_PILLAR, /* this and those after it may be as large as MAX_FLAT_SIZE */
    FIGURE_GLOW,
    FIGURE_RING,
    FIGURE_ARC,
    FIGURE_CRESCENT,
    FIGURE_STAIN,
    FIGURE_COUNT
} Figure;

typedef enum ParticleLayer {
    PARTICLES_SORTED,
    PARTICLES_UNDER,
    PARTICLES_OVER,
    PARTICLE_LAYER_COUNT
} ParticleLayer;

/* What an angle of 0 means. */
typedef enum Bearing {
    BEARING_OUTWARD,
    BEARING_AHEAD,
    BEARING_EAST,
    BEARING_COUNT
} Bearing;

/* Each particle takes a value between these. */
typedef struct Spread {
    float low, high;
} Spread;

/* Values at even steps through a particle's life. */
typedef struct Curve {
    uint32_t count; /* at least 1 */
    float steps[MAX_CURVE_STEPS];
} Curve;

/* Colours, as 0xRRGGBB, each held for an equal part of a particle's life. */
typedef struct ColourSteps {
    uint32_t count;
    uint32_t steps[MAX_CURVE_STEPS];
} ColourSteps;

/* Lengths are in world pixels, times in seconds and angles in degrees. */
typedef struct Emitter {
    Occasion occasion;
    int32_t count, cap, seed;
    float rate, spacing, delay, duration;
    bool follows, scaled, grounded;

    EmitterShape shape;
    Spread radius, height;
    float ahead;

    Spread life, angle, speed, rise;
    Bearing bearing;
    float gravity, drag, noise, spin, wind, travel;

    Figure figure;
    ParticleLayer layer;
    bool additive;
    Curve size, width, opacity;
    float vary, rough, sweep, light;
    ColourSteps colour, core, outline; /* the last two may have no steps */
    char sheet[CINDER_MAX_ID + 1];
} Emitter;

typedef struct Emitters {
    uint32_t count;
    Emitter *items;
    float shake; /* of the screen when it is played, from 0 to 1 */
} Emitters;

/* On failure there is nothing to free. */
bool emitters_read(const char *path, Emitters *emitters, Error *error);
void emitters_free(Emitters *emitters);

/* `share` runs from 0 to 1. */
float curve_at(const Curve *curve, float share);
uint32_t colour_step_at(const ColourSteps *colours, float share);

static inline float spread_at(Spread spread, float share) {
    return spread.low + (spread.high - spread.low) * share;
}

#endif
