/* A siege that shows one plugin at work, even one that no map names. */
#ifndef MATCH_PRACTICE_H
#define MATCH_PRACTICE_H

#include "match/match.h"

typedef enum Pace {
    PACE_WHOLE_SIEGE, /* a boss comes when the map's own would */
    PACE_AT_ONCE      /* a boss or a horde is in the first wave, which hardly waits; items are
                       * alone in the shop */
} Pace;

/* Reads the map that `options` names, and changes both so that match_start_on brings in the plugin:
 *
 *     a hero    is played          a boss    takes the place of the map's
 *     towers    go to a builder    a horde   takes the place of the map's minions
 *     items     join the shop      maps      give their first, unless one is named
 *
 * `options` then points into the catalogue. A map that has been changed no longer knows its files,
 * so its waves are never reloaded. On failure there is nothing to free. */
bool practice_prepare(const Catalogue *catalogue, const CatalogueEntry *plugin, Pace pace,
                      MatchOptions *options, Map *map, Error *error);

#endif
