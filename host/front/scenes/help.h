/* What covers a paused battle: its goal, its controls, the volumes and the menu. */
#ifndef FRONT_SCENES_HELP_H
#define FRONT_SCENES_HELP_H

#include "front/scenes/panel.h"

/* Zero has the focus on the first button. */
typedef struct Help {
    int focus;
    bool dragging; /* a slider */
} Help;

/* `saved` is whether leaving keeps the siege. It changes the volumes itself. */
Choice help_dialog(Help *help, Ui *ui, Settings *settings, const char *objective, bool saved);

#endif
