/* How far things reach, worked out as the match does. A point is reached if it is inside the line,
 * and a unit if any of its body is. Nothing of a mark is drawn past that line. */
#ifndef FRONT_RENDER_RANGES_H
#define FRONT_RENDER_RANGES_H

#include "front/render/view.h"

/* All within `radius` of a line, which for a circle has no length. */
typedef struct Swathe {
    CinderVec from, to;
    float radius;
} Swathe;

/* What the hero's skill would strike, cast from `origin` in a direction or along a vector. */
Swathe skill_swathe(const View *view, const DefinitionInfo *skill, CinderVec origin, CinderAim aim);
/* A skill's radius. Where that is the range of what it summons, the weather shortens it. */
float skill_cover(const View *view, const DefinitionInfo *skill);

void mark_range(const Stage *stage, CinderVec at, float radius, Colour colour);
/* The ring of a defender's longest reach. */
void mark_reach(const View *view, uint16_t definition, CinderVec at);

#endif
