/* Warnings on the ground. A foe's have teeth, and an ally's are dashed, with runes. Each fills from
 * the middle, and is full as the blow lands. */
#ifndef FRONT_RENDER_TELEGRAPHS_H
#define FRONT_RENDER_TELEGRAPHS_H

#include "front/render/actors.h"

/* First draws the particles that lie on the ground, so that none hides a warning or a mark. */
void telegraphs_draw(const View *view);
/* Over the sprites: a sign for a hero who stands where a blow will land, and that blow's rim, which
 * a crowd may have hidden. Also the threads of hazards.h. `hero` may be NULL. */
void telegraphs_draw_alarm(const View *view, const Actor *hero);

#endif
