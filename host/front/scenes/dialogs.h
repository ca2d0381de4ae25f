/* The panels that cover a battle. Each returns what the player chose in this frame. */
#ifndef FRONT_SCENES_DIALOGS_H
#define FRONT_SCENES_DIALOGS_H

#include "front/ui/ui.h"
#include "match/match.h"

typedef enum Choice {
    CHOICE_NONE,
    CHOICE_RESUME,
    CHOICE_AGAIN,
    CHOICE_HEROES,
    CHOICE_TITLE,
    CHOICE_QUIT
} Choice;

/* The controls, and the menu. */
Choice help_dialog(Ui *ui, int *focus);
/* How a match ended: its summary, or its fault. */
Choice ending_dialog(Ui *ui, const Match *match, int *focus);
const char *ending_name(Outcome outcome);

#endif
