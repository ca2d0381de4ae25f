/* The game's own maps in the order of their story, and which of them are open. */
#ifndef MATCH_CAMPAIGN_H
#define MATCH_CAMPAIGN_H

#include "match/progress.h"

#define MAX_LEGS 5 /* as many as the menu has room for */

typedef struct Leg {
    char map[ID_SIZE];
    char painting[ID_SIZE];
    char story[ID_SIZE]; /* the pages before it */
    char about[CINDER_MAX_TEXT + 1];
} Leg;

typedef struct Campaign {
    int count;
    Leg legs[MAX_LEGS];
    char ending[ID_SIZE]; /* the pages after the last */
} Campaign;

/* On failure it has no legs. */
bool campaign_read(const char *assets_folder, Campaign *campaign, Error *error);
/* The leg that is on a map, by its id in any letter case; or -1. `map` may be NULL. */
int campaign_find(const Campaign *campaign, const char *map);
/* The first is, and each that has been won or follows one that has. */
bool campaign_is_open(const Campaign *campaign, const Progress *progress, int leg);
/* The first that has not been won, or else the last. */
int campaign_front(const Campaign *campaign, const Progress *progress);

#endif
