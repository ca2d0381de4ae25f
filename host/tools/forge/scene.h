/* One frame's worth of a model: posed, with every mirror image and copy written out, in view space.
 */
#ifndef TOOLS_FORGE_SCENE_H
#define TOOLS_FORGE_SCENE_H

#include "base/random.h"
#include "tools/forge/pose.h"

enum {
    MAX_SOLIDS = 16384,      /* in a frame */
    MAX_GROUP_SOLIDS = 1024, /* in one copy of a part */
    MAX_LIMB_POINTS = 7,
};

/* One copy of a shape. */
typedef struct Solid {
    const Shape *shape;
    Transform to_view, to_local;
    float stretch; /* the fewest pixels that a unit of its own space covers */
    Vec3 centre;   /* of a sphere that holds it */
    float reach;
    Vec3 low, high; /* the corners of a box that holds it, in its own space */
    float shade;
    float time;
    uint32_t seed;
    bool mirrored;
    Vec3 points[MAX_LIMB_POINTS]; /* along a limb, in its own space */
    uint32_t point_count;
} Solid;

/* One copy of a part: solids that blend with, cut and paint each other. */
typedef struct Group {
    uint32_t first, count;
    float blend;
    Vec3 origin;
} Group;

typedef struct Scene {
    const Model *model;
    Vec3 ground, up; /* a point on the floor, and its normal */
    LIST(Solid) solids;
    LIST(Group) groups;
} Scene;

/* Release the scene with scene_free, whether or not this succeeds. */
bool scene_build(const Model *model, Shot shot, Scene *scene, Error *error);
void scene_free(Scene *scene);

/* Evenly spread through the ball of radius 1. */
Vec3 random_in_ball(Random *random);

#endif
