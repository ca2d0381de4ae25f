/* The HUD's share of the hero's growth: its level, the ways into the book, potions and repairs. */
#ifndef FRONT_UI_GROWTH_HUD_H
#define FRONT_UI_GROWTH_HUD_H

#include "front/ui/hud.h"

#define LEVEL_BAR_HEIGHT 10
#define BOOK_BUTTONS_WIDTH 70

float share_of_level(const HeroView *hero);
Words words_for_xp(const HeroView *hero);

void level_bar_draw(Hud *hud, Ui *ui, const HeroView *hero, Box box, HudRequest *request);
void level_bar_flash(Hud *hud, float now);
void book_buttons_draw(Hud *hud, Ui *ui, const HeroView *hero, SDL_Point top_left,
                       HudRequest *request);
void belt_draw(Hud *hud, Ui *ui, const View *view, SDL_Point bottom_right, HudRequest *request);
void repair_button_draw(Hud *hud, Ui *ui, const View *view, Box *room, HudRequest *request);

#endif
