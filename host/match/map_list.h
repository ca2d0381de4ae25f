/* The maps that can be chosen: the game's own, whose ids are one word, and those of plugins of the
 * kind "maps", whose ids are "plugin/map". Each is maps/NAME/NAME.tmj in its owner's folder. */
#ifndef MATCH_MAP_LIST_H
#define MATCH_MAP_LIST_H

#include "content/map.h"
#include "match/catalogue.h"

#define FIRST_MAP "forest"
#define MAX_PLUGIN_MAPS 64

typedef struct ListedMap {
    char id[FULL_ID_SIZE];
    Path file;
} ListedMap;

typedef LIST(ListedMap) ListedMaps; /* release `items` with free */

/* In order of id. It fails, with nothing to free, for a plugin with no map or too many. */
bool maps_of_plugin(const CatalogueEntry *plugin, ListedMaps *maps, Error *error);

/* Reads the map that `wanted` names: by its id, by its plugin's for the first of those, or as a
 * file. NULL is the game's first. On failure the map is zeroed. */
bool map_open(const Catalogue *catalogue, const char *wanted, Map *map, Error *error);

/* A map from a save holds no path. This finds its plugin's props and music again, if it can. */
void map_find_home(const Catalogue *catalogue, Map *map);

#endif
