/* The omens that are offered for the next wave: as cards while there is time to read them, and
 * otherwise as a row of badges. */
#ifndef FRONT_UI_OMEN_OFFERS_H
#define FRONT_UI_OMEN_OFFERS_H

#include "front/ui/hud.h"

/* They hang from the top right of `column`, or stand beside it if it is too short. */
void omen_offers_draw(Hud *hud, Ui *ui, const View *view, const HudState *state, Box column,
                      HudRequest *request);

#endif
