/* The controls of a battle, as a table of the keys that are bound. */
#ifndef FRONT_UI_LEGEND_H
#define FRONT_UI_LEGEND_H

#include "front/ui/ui.h"

#define LEGEND_WIDTH 280 /* of a column */

int legend_height(int columns);
void legend_draw(const Ui *ui, Box box, int columns);

#endif
