/* Drifting fog, which is thin round the defenders and thick beyond their sight. */
#ifndef FRONT_RENDER_FOG_H
#define FRONT_RENDER_FOG_H

#include "front/render/view.h"

void fog_draw(const View *view);

#endif
