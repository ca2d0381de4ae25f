/* The bars over units that have been hurt. */
#ifndef FRONT_RENDER_HEALTH_BARS_H
#define FRONT_RENDER_HEALTH_BARS_H

#include "front/render/actors.h"

void health_bars_draw(const Actors *actors, const View *view);

#endif
