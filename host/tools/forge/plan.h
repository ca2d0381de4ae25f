/* Which frames of a model a job draws, and in what order. */
#ifndef TOOLS_FORGE_PLAN_H
#define TOOLS_FORGE_PLAN_H

#include "tools/forge/forge.h"
#include "tools/forge/pose.h"

/* A tag of the sheet, or a row of the preview. */
typedef struct Strip {
    char name[MAX_TAG_NAME + 1];
    Shot first;
    uint32_t count;
    bool turns; /* one frame in each direction, instead of each frame in one */
} Strip;

typedef struct Plan {
    Strip strips[MAX_CLIPS * DIRECTIONS];
    uint32_t count;
    uint32_t frames; /* in all */
} Plan;

bool forge_plan(const ForgeJob *job, const Model *model, Plan *plan, Error *error);

Shot strip_shot(const Strip *strip, uint32_t index);

#endif
