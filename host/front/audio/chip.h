/* Turns a patch into samples: two squares, a triangle and noise. */
#ifndef FRONT_AUDIO_CHIP_H
#define FRONT_AUDIO_CHIP_H

#include "content/patch.h"

/* One channel, which starts and ends in silence and stays within -1 to 1. */
typedef struct Samples {
    float *values; /* release with free */
    uint32_t count;
} Samples;

/* A `pace` above 1 shortens it, at the same pitch. */
Samples chip_render(const Patch *patch, float pace);

#endif
