/* The hero's dash in the HUD: its key, its cooldown and its tooltip. */
#ifndef FRONT_UI_DASH_BUTTON_H
#define FRONT_UI_DASH_BUTTON_H

#include "front/ui/hud.h"

void dash_button_draw(Hud *hud, Ui *ui, const HeroView *hero, SDL_Point top_left);

#endif
