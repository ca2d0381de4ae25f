/* The geometry of each kind of shape. */
#ifndef TOOLS_FORGE_DISTANCE_H
#define TOOLS_FORGE_DISTANCE_H

#include "tools/forge/scene.h"

/* Works out the solid's `stretch`, `centre` and `reach` from the rest of it. */
void solid_bound(Solid *solid);

/* About how many pixels a point in view space is from the surface: negative inside. */
float solid_distance(const Solid *solid, Vec3 point);

#endif
