/* The part of `cinder dev` in a siege. Each is for a game that has a workshop. */
#ifndef FRONT_SCENES_PRACTICE_H
#define FRONT_SCENES_PRACTICE_H

#include "front/scenes/battle.h"
#include "front/scenes/game.h"

/* Runs the match for a frame, in place of battle_run. */
void practice_run(Game *game, Battle *battle);
/* Draws the workbench over the battle. Returns what becomes of the frame's `choice`, which is
 * CHOICE_AGAIN only once a new practice awaits. */
Choice practice_draw(Game *game, const Battle *battle, Ui *ui, Choice choice);

#endif
