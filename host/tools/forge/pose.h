/* Where a model's bones are at one moment, in view space: pixels to the right, up, and towards the
 * viewer, from the pivot. */
#ifndef TOOLS_FORGE_POSE_H
#define TOOLS_FORGE_POSE_H

#include "tools/forge/model.h"

/* Which frame to draw. */
typedef struct Shot {
    uint32_t clip, frame;
    uint32_t direction; /* in eighths of a turn from the viewer, towards the right */
} Shot;

typedef struct Pose {
    float time; /* through the clip, from 0 to 1 */
    bool loop;
    bool between_frames;            /* nothing snaps then, or a smear would have gaps */
    Transform bones[1 + MAX_BONES]; /* [NOTHING] is the model itself */
} Pose;

/* The pose `lag`, as a share of the clip, before the shot's frame. */
Pose pose_model(const Model *model, Shot shot, float lag);

Vec3 track_value(const Track *track, float time, Vec3 if_empty);

#endif
