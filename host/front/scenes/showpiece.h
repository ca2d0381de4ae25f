/* A hero drawn large: from its plugin's sheet `showcase`, or else its own look enlarged. */
#ifndef FRONT_SCENES_SHOWPIECE_H
#define FRONT_SCENES_SHOWPIECE_H

#include "front/ui/ui.h"
#include "match/places.h"
#include "protocol/description.h"

typedef struct Showpiece {
    Art *art; /* NULL for no figure */
    const Look *usual, *look;
    const Clip *act; /* what it does once, from `acted_at`; or NULL */
    float acted_at;
    bool holds;   /* it stays in that clip's last frame */
    int fills_to; /* if set, it grows by the screen's pixels and not the design's, to this zoom */
} Showpiece;

Showpiece showpiece_new(const Ui *ui, const Places *places, const char *folder, const char *look);
void showpiece_free(Showpiece *figure);
/* Changes to the sheet `showcase-CATEGORY` if there is one, and otherwise back to the usual.
 * `category` is an id, with or without its plugin's, or "". */
void showpiece_dress(Showpiece *figure, const char *folder, const char *category);
/* A clip that its sheet lacks is left out. */
void showpiece_act(Showpiece *figure, const char *clip, float at);
/* The clip that shows a skill; NULL for a passive one. */
const char *skill_animation(const DefinitionInfo *skill, CinderSlot slot);
/* `light` is from 0, in the shadows, to 1. */
void showpiece_draw(const Showpiece *figure, const Ui *ui, SDL_Point foot, float light);
/* How far it reaches below its foot, in the interface's units. */
int showpiece_overhang(const Showpiece *figure, const Ui *ui);

#endif
