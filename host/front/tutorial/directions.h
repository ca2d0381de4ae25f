/* What the tutorial says, in the language and for the device in use, and what it points at. */
#ifndef FRONT_TUTORIAL_DIRECTIONS_H
#define FRONT_TUTORIAL_DIRECTIONS_H

#include "front/scenes/battle.h"
#include "front/tutorial/tutor.h"

/* The one thing to do now. */
typedef struct Direction {
    Words control; /* that does it; "" if the player only has to watch */
    const char *deed;
    Box piece;         /* of the screen that it means; empty if none */
    bool marks_ground; /* the task's ring is what it means */
} Direction;

const char *lesson_title(Lesson lesson);
/* Why it matters; or once it is done, one thing more. */
Words lesson_reason(const Tutor *tutor);
Direction direction_for(const Tutor *tutor, const Battle *battle, const Ui *ui);

#endif
