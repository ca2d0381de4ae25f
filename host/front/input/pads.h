/* Gamepads, for input.c. Any number may be plugged in, and the last one touched is heeded. */
#ifndef FRONT_INPUT_PADS_H
#define FRONT_INPUT_PADS_H

#include "front/input/input.h"

/* Ignores an event that is not a pad's. */
void pads_take(Input *input, const SDL_Event *event);
/* Presses a held direction again, if it is time to. */
void pads_repeat(Input *input);
/* Lets go of all the buttons and sticks. */
void pads_release(Input *input);

#endif
