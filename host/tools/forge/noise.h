/* Randomness that is a function of place. Every result is from 0 to 1. */
#ifndef TOOLS_FORGE_NOISE_H
#define TOOLS_FORGE_NOISE_H

#include "tools/forge/space.h"

/* The same all through each unit cube. */
float noise_of_cube(Vec3 point, uint32_t seed);

/* Smooth, with features about a unit wide. It repeats along z after `period`, unless that is 0. */
float noise_in_space(Vec3 point, uint32_t period, uint32_t seed);

#endif
