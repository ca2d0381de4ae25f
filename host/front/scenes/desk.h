/* The developer's tools over a battle: the console, the inspector, and what their orders do. */
#ifndef FRONT_SCENES_DESK_H
#define FRONT_SCENES_DESK_H

#include "front/scenes/battle.h"
#include "front/scenes/game.h"

/* The interface for all that lies under them, without the keys and the pointer that they take. */
Ui desk_beneath(const Battle *battle, const Ui *ui);
/* Draws them, and carries out any order. The view may then be stale until battle_listen. */
void desk_attend(Game *game, Battle *battle);

#endif
