/* One finished picture of a model. */
#ifndef TOOLS_FORGE_FRAME_H
#define TOOLS_FORGE_FRAME_H

#include "tools/forge/canvas.h"

/* A material times RAMP_STEPS, plus a step; 0 is clear. */
typedef uint16_t Ink;

typedef struct Frame {
    Area area; /* the model's canvas, or else the least that holds what was drawn; never empty */
    Ink *inks; /* release with free */
} Frame;

bool frame_draw(const Model *model, Shot shot, Frame *frame, Error *error);

/* Clear outside its area. */
Ink frame_ink(const Frame *frame, int32_t x, int32_t y);

#endif
