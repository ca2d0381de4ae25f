/* Shares that the player sets, from 0 to 100. */
#ifndef FRONT_UI_SLIDERS_H
#define FRONT_UI_SLIDERS_H

#include "front/ui/widgets.h"

#define VOLUME_COUNT 3

/* A bar with its figure beside it. While it has the focus, left and right move it, and so does the
 * pointer; `dragging` is kept for it from frame to frame. Returns its value now. */
int ui_slider(Ui *ui, Box box, int value, bool has_focus, bool *dragging);
/* Lets the player hear how loud effects now are. */
void volume_demonstrate(const Ui *ui);

/* The volumes, named, one under another. `focus` is one of them, or -1. Returns the one that the
 * pointer has moved onto or clicked, or -1. */
int volumes_draw(Ui *ui, Box box, Settings *settings, int focus, bool *dragging);

#endif
