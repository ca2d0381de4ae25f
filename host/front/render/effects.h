/* Missiles, circles and beams, and the warnings of attacks that are about to land. */
#ifndef FRONT_RENDER_EFFECTS_H
#define FRONT_RENDER_EFFECTS_H

#include "front/render/actors.h"

/* Draws what lies on the ground, and queues the rest. */
void effects_stage(const View *view, const Actors *actors);

/* Each queues a look `seconds` into its animation, and lights the ground if it glows. */
void stage_look(Stage *stage, const Look *look, CinderVec at, float lift, int direction,
                float seconds);
void stage_look_over_circle(Stage *stage, const Look *look, CinderVec centre, float radius,
                            float seconds, bool loops);
void stage_look_along_line(Stage *stage, const Look *look, CinderVec from, float first_lift,
                           CinderVec to, float seconds);

#endif
