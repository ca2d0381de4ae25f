/* The last frame of one scene, fading away over the first frames of the next. Nothing waits for it.
 */
#ifndef FRONT_SCENES_TRANSITION_H
#define FRONT_SCENES_TRANSITION_H

#include "front/ui/ui.h"

typedef struct Transition {
    SDL_Texture *before; /* NULL once it has gone */
    float seconds, left;
} Transition;

/* From what has been drawn and not yet shown. */
void transition_begin(Transition *transition, const Ui *ui, float seconds);
void transition_draw(Transition *transition, const Ui *ui, float elapsed);
void transition_end(Transition *transition);

#endif
