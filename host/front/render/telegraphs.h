/* Warnings on the ground. A foe's have teeth, and an ally's are dashed, with runes. */
#ifndef FRONT_RENDER_TELEGRAPHS_H
#define FRONT_RENDER_TELEGRAPHS_H

#include "front/render/stage.h"

/* It fills from the middle, and is full as `progress` reaches 1 and the blow lands. */
void telegraph_blow(Stage *stage, CinderVec at, float radius, float progress, uint16_t team);
/* The edge of a foe's lasting circle. With a `strength` of 0 or less, nothing. */
void telegraph_hazard(const Stage *stage, CinderVec at, float radius, float strength);

#endif
