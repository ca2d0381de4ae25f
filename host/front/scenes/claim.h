/* Which siege gets the one save that Continue opens. */
#ifndef FRONT_SCENES_CLAIM_H
#define FRONT_SCENES_CLAIM_H

#include "front/scenes/game.h"

/* Asks whether the next siege may replace the one that is saved, and keeps the answer. */
Choice claim_ask(Game *game);
/* For the match that has been started: CHOICE_REPLACE if it has the save, until autosave_release;
 * CHOICE_UNSAVED if it is played without; or else where the player goes instead. */
Choice claim_for_siege(Game *game);

#endif
