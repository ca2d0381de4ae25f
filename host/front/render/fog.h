/* Drifting fog, which is thin round the defenders and thick beyond their sight. */
#ifndef FRONT_RENDER_FOG_H
#define FRONT_RENDER_FOG_H

#include "front/render/actors.h"

/* `parting`, from 0 to 1, thins it, so that marks on the ground can be read. Foes stay
 * in sight. */
void fog_draw(const View *view, const Actors *actors, float parting);

#endif
