/* From what a player asked for to the map and the roster of a siege. */
#ifndef MATCH_SIEGE_H
#define MATCH_SIEGE_H

#include "match/match.h"
#include "match/roster.h"

/* Fills an empty roster, and the map if it is zeroed. Both are the caller's to free, even on
 * failure. */
bool siege_prepare(const Catalogue *catalogue, const MatchOptions *options, Roster *roster,
                   Map *map, Error *error);

/* Its two parts. The first also names the hero and the category in the roster's setup. */
bool siege_add_hero(const Catalogue *catalogue, const MatchOptions *options, Roster *roster,
                    Error *error);
bool siege_add_attackers(const Catalogue *catalogue, const Battlefield *battlefield, Roster *roster,
                         Error *error);

/* Whether the plugins that a map names can all be used. If not, the error says which it lacks. */
bool siege_has_attackers(const Catalogue *catalogue, const Battlefield *battlefield, Error *error);

#endif
