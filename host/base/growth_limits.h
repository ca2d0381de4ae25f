/* The limits of the hero's growth, which both sides of the worker know. */
#ifndef BASE_GROWTH_LIMITS_H
#define BASE_GROWTH_LIMITS_H

#include <cinder/item.h>

#define MAX_LEVEL 30
#define MAX_WARES 128             /* in a shop, over all the plugins that stock it */
#define GEAR_PLACES CINDER_POTION /* one for each kind of item before that */

#define MAX_OMENS 64        /* in a match, over all the plugins that offer them */
#define OMEN_OFFERS 3       /* for one wave */
#define MAX_RUNNING_OMENS 4 /* on waves that overlap */

/* The id of the game's own unit that COMMAND_FELL is aimed at. */
#define TIMBER_ID "timber"
#define OBJECTIVE_ID "corona-tree"

#define LEDGER_LINES 40 /* of what each skill has done */

#endif
