/* Harm that is already being done: foes' lasting circles, and blows on the objective from afar. */
#ifndef FRONT_RENDER_HAZARDS_H
#define FRONT_RENDER_HAZARDS_H

#include "front/render/view.h"

/* Whatever a circle looks like, it has teeth, which no ally's has; and near the hero, stripes. */
void hazards_draw(const View *view);
/* Over the sprites: a thread of arrows to the objective from whatever strikes it from afar. */
void hazards_draw_threads(const View *view);

#endif
