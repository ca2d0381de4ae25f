/* The geometry of each kind of shape. */
#ifndef TOOLS_FORGE_DISTANCE_H
#define TOOLS_FORGE_DISTANCE_H

#include "tools/forge/scene.h"

/* Works out the solid's `stretch`, sphere and box from the rest of it. */
void solid_bound(Solid *solid);

/* The depth at which a ray from the viewer through `point` comes within `margin` pixels of the
 * solid's box, or -INFINITY if it never does. */
float solid_box_front(const Solid *solid, Vec3 point, float margin);

/* About how many pixels a point in view space is from the surface: negative inside. */
float solid_distance(const Solid *solid, Vec3 point);

#endif
