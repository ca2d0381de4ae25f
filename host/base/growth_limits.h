/* The limits of the hero's growth, which both sides of the worker know. */
#ifndef BASE_GROWTH_LIMITS_H
#define BASE_GROWTH_LIMITS_H

#include <cinder/item.h>

#define MAX_LEVEL 30
#define MAX_WARES 128             /* in a shop, over all the plugins that stock it */
#define GEAR_PLACES CINDER_POTION /* one for each kind of item before that */

/* The id of the game's own unit that COMMAND_FELL is aimed at. */
#define TIMBER_ID "timber"

#define LEDGER_LINES 40 /* of what each skill has done */

#endif
