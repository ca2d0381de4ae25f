/* One of the hero's skills in the HUD: its icon, cooldown, cost, key, upgrade and tooltip. */
#ifndef FRONT_UI_SKILL_SLOT_H
#define FRONT_UI_SKILL_SLOT_H

#include "front/ui/hud.h"

#define SLOT_RIM 3
#define SLOT_SIDE (ICON_SIDE + 2 * SLOT_RIM)
#define UPGRADE_HEIGHT 12 /* of the button that may be over it */

/* Returns what was clicked. The button stands `lift` above the slot. */
HudWish skill_slot_draw(Hud *hud, Ui *ui, const View *view, CinderSlot slot, SDL_Point corner,
                        int lift, bool aimed);

#endif
