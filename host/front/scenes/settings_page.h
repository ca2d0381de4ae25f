/* The Settings screen. */
#ifndef FRONT_SCENES_SETTINGS_PAGE_H
#define FRONT_SCENES_SETTINGS_PAGE_H

#include "front/scenes/game.h"

/* Runs until the player closes it, or the game quits. */
void settings_page(Game *game);

#endif
