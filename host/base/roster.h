/* The limits of a match's roster, which both sides of the worker know. */
#ifndef BASE_ROSTER_H
#define BASE_ROSTER_H

#define MAX_ROSTER 32
#define MAX_DEFINITIONS 4096 /* in a match, the game's own included */

/* The game's own definitions are named under this id, so no plugin may take it. */
#define GAME_ID "cinder"
#define GAME_PLUGIN 0xffff /* in place of a roster index: the game's own */

#endif
