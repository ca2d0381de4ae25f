/* The omens that are offered for the next wave: as cards while there is time to read them, and
 * otherwise as a row of badges. */
#ifndef FRONT_UI_OMEN_OFFERS_H
#define FRONT_UI_OMEN_OFFERS_H

#include "front/ui/hud.h"

#define OMEN_CARDS_WIDTH 228

/* Whether they are to be cards in this frame. */
bool omen_offers_unfold(Hud *hud, const Ui *ui, const Snapshot *snapshot, const HudState *state);
/* At the top of `column`, and as cards if that has their width. Cards that are too tall for it
 * stand beside it. */
void omen_offers_draw(Hud *hud, Ui *ui, const View *view, Box column, HudRequest *request);

#endif
