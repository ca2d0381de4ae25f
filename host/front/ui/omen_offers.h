/* The omens that are offered for the next wave: as cards while there is time to read them, and
 * otherwise as a row of badges. */
#ifndef FRONT_UI_OMEN_OFFERS_H
#define FRONT_UI_OMEN_OFFERS_H

#include "front/ui/hud.h"

/* Whether they are to be cards in this frame. */
bool omen_offers_unfold(Hud *hud, const Ui *ui, const Snapshot *snapshot, const HudState *state);
int omen_cards_height(const Ui *ui, const View *view, int width);
int omen_row_width(const Ui *ui, const Snapshot *snapshot);
/* They take what they need from the top of `column`. */
void omen_offers_draw(Hud *hud, Ui *ui, const View *view, Box *column, bool as_cards,
                      HudRequest *request);

#endif
