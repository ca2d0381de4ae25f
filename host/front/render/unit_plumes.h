/* The particles of units, of what they wear, and of the skills that they are winding up. */
#ifndef FRONT_RENDER_UNIT_PLUMES_H
#define FRONT_RENDER_UNIT_PLUMES_H

#include "front/render/poses.h"

/* A unit of that kind, standing at a point. */
Source unit_source(const View *view, uint16_t definition, CinderVec at, uint32_t seed);
/* `is_new` if it was not drawn in the frame before, so that nothing has just changed. */
void unit_plumes_run(const View *view, const UnitView *unit, Spot spot, Recollection *recollection,
                     bool is_new);

#endif
