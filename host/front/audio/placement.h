/* Where a sound is heard from. */
#ifndef FRONT_AUDIO_PLACEMENT_H
#define FRONT_AUDIO_PLACEMENT_H

#include "front/render/camera.h"

typedef struct Placement {
    float pan;   /* -1 to 1 */
    float gain;  /* 0 to 1 */
    bool urgent; /* it has at least PRIORITY_HIGH */
} Placement;

/* Of something at a point of the world: full on the screen, and fading away beyond it. */
Placement placement_of(const Camera *camera, CinderVec at);
/* The same side, but never too far to be noticed. */
Placement placement_of_alarm(Placement placement);

#endif
