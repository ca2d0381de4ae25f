/* The middle of the HUD's bottom edge: skills between the globes, with gauges and buffs above. */
#ifndef FRONT_UI_SKILL_BAR_H
#define FRONT_UI_SKILL_BAR_H

#include "front/ui/hud.h"

/* Returns the top of all that it drew in the middle. */
int skill_bar_draw(Hud *hud, Ui *ui, const View *view, const Aiming *aiming, HudRequest *request);

#endif
