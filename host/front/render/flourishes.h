/* What a cue leaves on the stage for a moment: a blow's look, a corpse, a jolt. */
#ifndef FRONT_RENDER_FLOURISHES_H
#define FRONT_RENDER_FLOURISHES_H

#include "front/render/shake.h"
#include "front/render/view.h"

#define MAX_FLOURISHES 512 /* past this, the oldest give way */
#define COIN_FLIGHT_SECONDS 0.6f

typedef enum FlourishKind {
    FLOURISH_LOOK,
    FLOURISH_CIRCLE,
    FLOURISH_LINE,
    FLOURISH_CORPSE,
    FLOURISH_GHOST /* of a unit that has reached its goal */
} FlourishKind;

typedef struct Flourish {
    FlourishKind kind;
    const Look *look;
    CinderVec at, to;
    int direction;
    float lift, radius;
    float born, lasts; /* in seconds on the stage's clock */
} Flourish;

typedef struct Flourishes {
    Flourish items[MAX_FLOURISHES];
    uint32_t added, heard;
    Shake shake;
} Flourishes;

/* `at` is when it happened. */
void flourishes_hear(Flourishes *flourishes, const View *view, const Cue *cue, float at);
void flourishes_stage(const Flourishes *flourishes, Stage *stage);

#endif
