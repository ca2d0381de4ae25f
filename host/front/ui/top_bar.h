/* The middle of the HUD's top edge: gold and the wave, and under them any boss. */
#ifndef FRONT_UI_TOP_BAR_H
#define FRONT_UI_TOP_BAR_H

#include "front/ui/hud.h"

/* Returns the bottom of all that it drew. */
int top_bar_draw(Hud *hud, Ui *ui, const View *view);

#endif
