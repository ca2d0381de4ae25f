/* The look of the weather and of the night. */
#ifndef FRONT_RENDER_SKY_H
#define FRONT_RENDER_SKY_H

#include "front/render/actors.h"

/* Before stage_begin: lets night come on by so many of the match's seconds. */
void sky_darken(const View *view, float seconds);
/* Before stage_draw_sprites: what falls or blows, which is particles/weather-NAME.json. */
void sky_stage(const View *view);
/* After it: fog, thinned by `parting` as fog_draw has it, or the shimmer of heat. */
void sky_draw(const View *view, const Actors *actors, float parting);

#endif
