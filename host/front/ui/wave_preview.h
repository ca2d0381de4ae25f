/* Who comes in the next wave, and the button that calls it early. */
#ifndef FRONT_UI_WAVE_PREVIEW_H
#define FRONT_UI_WAVE_PREVIEW_H

#include "front/ui/hud.h"

#define WAVE_PREVIEW_WIDTH 114

/* It takes what it needs from the top of `column`, and stays open in one that is wider than its
 * own. Returns whether it is open, beyond its button. */
bool wave_preview_draw(Hud *hud, Ui *ui, const View *view, Box *column, HudRequest *request);

#endif
