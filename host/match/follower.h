/* Noticing that a match's files have changed, and loading them between frames. */
#ifndef MATCH_FOLLOWER_H
#define MATCH_FOLLOWER_H

#include "match/match.h"

typedef struct Follower Follower;

/* For each frame. Returns false while the match must stand still for a second worker. */
bool follower_look(Match *match);

/* Both take NULL too. The first drops what is being loaded; a later frame begins it again. */
void follower_abandon(Follower *follower);
void follower_free(Follower *follower);

#endif
