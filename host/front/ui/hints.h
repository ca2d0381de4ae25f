/* What the keys or the pad's buttons do on a screen, named for the device in use. */
#ifndef FRONT_UI_HINTS_H
#define FRONT_UI_HINTS_H

#include "front/ui/ui.h"

#define MAX_HINTS 5
#define HINT_HEIGHT 13

/* One with no label is left out. */
typedef struct Hint {
    const char *label;
    Action action, opposite; /* either may be ACTION_NONE */
} Hint;

/* Centres them in the box, on a second row if they need one. Returns the action of one that was
 * clicked, or ACTION_NONE. */
Action hints_draw(Ui *ui, Box box, const Hint hints[MAX_HINTS]);

#endif
