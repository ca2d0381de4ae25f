/* Bricks, planks and the like: light and dark on a surface that stays smooth. */
#ifndef TOOLS_FORGE_PATTERN_H
#define TOOLS_FORGE_PATTERN_H

#include "tools/forge/scene.h"

/* How many steps of its ramp the solid's pattern adds at a point in view space. */
float pattern_shade(const Solid *solid, Vec3 point);

#endif
