/* The colour ramps that the interface is painted from, which are the forge's. */
#ifndef FRONT_UI_RAMP_H
#define FRONT_UI_RAMP_H

#include "front/render/pixels.h"

#define RAMP_STEPS 6
#define PIXEL_BLACK (PIXEL_OPAQUE | COLOUR_BLACK)

typedef enum Ramp {
    RAMP_GOLD,
    RAMP_STEEL,
    RAMP_IRON,
    RAMP_RED,
    RAMP_FIRE,
    RAMP_COUNT
} Ramp;

/* Step 0 is the darkest. */
static inline uint32_t ramp_pixel(Ramp ramp, int step) {
    static const Colour ramps[RAMP_COUNT][RAMP_STEPS] = {
        [RAMP_GOLD] = {0x2b1513, 0x5e3217, 0x9a5f1c, 0xd49a2e, 0xf5d060, 0xfff6c0},
        [RAMP_STEEL] = {0x14121f, 0x2c3048, 0x4a5670, 0x7a8ca3, 0xb4c4cf, 0xf2f7f2},
        [RAMP_IRON] = {0x0a090f, 0x191822, 0x2b2a38, 0x434355, 0x66677a, 0x9a9cab},
        [RAMP_RED] = {0x1f0a16, 0x4a1022, 0x7d1a28, 0xb32c2c, 0xde5338, 0xf58a55},
        [RAMP_FIRE] = {0x4a0e14, 0x9c1e14, 0xe04a14, 0xff8c1e, 0xffd24a, 0xfffbd8}};
    return PIXEL_OPAQUE | ramps[ramp][clamp_int(step, 0, RAMP_STEPS - 1)];
}

/* A share from 0 to 1, rounded to one of so many bands with a woven edge between each two. */
static inline float banded(float share, int bands, int x, int y) {
    static const float weave[2][2] = {{0.3f, 0.57f}, {0.7f, 0.43f}};
    float band = clamp_float(share, 0, 1) * (float)bands + weave[y & 1][x & 1];
    return (float)(int)band / (float)bands;
}

#endif
