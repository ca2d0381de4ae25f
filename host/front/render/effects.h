/* Missiles, circles and beams. */
#ifndef FRONT_RENDER_EFFECTS_H
#define FRONT_RENDER_EFFECTS_H

#include "front/render/actors.h"

#define TRACKED_EFFECTS 1024 /* of two that share a place, the second leaves no trail */

/* An effect as it was last drawn. */
typedef struct Track {
    CinderEffect effect;
    uint16_t definition; /* 0 if the track is free */
    bool is_seen;        /* in this frame */
    float first_lift;
    Source source;
    Wake wake;
} Track;

typedef struct Effects {
    Track tracks[TRACKED_EFFECTS];
} Effects;

/* Queues sprites, and runs particles. */
void effects_stage(Effects *effects, const View *view, const Actors *actors);

/* Each queues a look `seconds` into its animation, and lights the ground if it glows. */
void stage_look(Stage *stage, const Look *look, CinderVec at, float lift, int direction,
                float seconds);
void stage_look_over_circle(Stage *stage, const Look *look, CinderVec centre, float radius,
                            float seconds, bool loops);
void stage_look_along_line(Stage *stage, const Look *look, CinderVec from, float first_lift,
                           CinderVec to, float seconds);

#endif
