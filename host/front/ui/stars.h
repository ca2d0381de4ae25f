/* The stars that a victory earns. */
#ifndef FRONT_UI_STARS_H
#define FRONT_UI_STARS_H

#include "front/ui/ui.h"

/* A row of all that there are to earn, round a point, with the first `lit` in gold. */
void stars_draw(const Ui *ui, SDL_Point middle, int side, int lit);

#endif
