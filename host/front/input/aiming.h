/* From a slot's key and a click to a command. It knows nothing of windows or of the match. */
#ifndef FRONT_INPUT_AIMING_H
#define FRONT_INPUT_AIMING_H

#include "protocol/description.h"
#include "protocol/snapshot.h"

typedef struct Aiming {
    bool on;
    CinderSlot slot;
    CinderTargeting targeting;
    bool has_start; /* a vector's first click is made */
    CinderVec start;
    bool is_held; /* it is cast when its key or button is let go */
} Aiming;

/* What is under the pointer. */
typedef struct Pointing {
    CinderVec ground;
    CinderUnit unit; /* one that the aim, or else an attack, could be meant for; or no unit */
} Pointing;

bool aiming_is_needed(CinderTargeting targeting);

/* Each returns whether there is a command to send. Whether it is allowed is for the match to say.
 */
bool aiming_press(Aiming *aiming, CinderSlot slot, const SlotView *view,
                  const DefinitionInfo *skill, Command *command);
bool aiming_left_click(Aiming *aiming, Pointing pointing, Command *command);
bool aiming_right_click(Aiming *aiming, Pointing pointing, Command *command);

/* The aim that a left click would now give. */
CinderAim aiming_aim(const Aiming *aiming, Pointing pointing);

#endif
