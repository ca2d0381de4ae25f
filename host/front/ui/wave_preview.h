/* Who comes in the next wave, and the button that calls it early. */
#ifndef FRONT_UI_WAVE_PREVIEW_H
#define FRONT_UI_WAVE_PREVIEW_H

#include "front/ui/hud.h"

#define WAVE_PREVIEW_WIDTH 114 /* at least */

/* That its button needs. */
int wave_preview_width(const Ui *ui, const Snapshot *snapshot);
/* With its button, when it is spread over the omens' cards. */
int wave_preview_spread_height(const Snapshot *snapshot, int width);
/* It takes what it needs from the top of `column`. When it is spread it stays open, with its
 * heading at the side. */
void wave_preview_draw(Hud *hud, Ui *ui, const View *view, Box *column, bool is_spread,
                       HudRequest *request);

#endif
