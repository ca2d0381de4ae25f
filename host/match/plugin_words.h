/* The one place where the names and descriptions of plugins and maps become the player's language.
 * A translation that is too long for its place is not used. */
#ifndef MATCH_PLUGIN_WORDS_H
#define MATCH_PLUGIN_WORDS_H

#include "base/phrasebook.h"
#include "content/map.h"
#include "match/catalogue.h"

/* `shown` is a copy of `written`, and there is a phrasebook or NULL for each place in its roster.
 */
void description_translate(Description *shown, const Description *written,
                           Phrasebook *const *phrasebooks);

/* Once, of a manifest that has just been read from the plugin in `folder`. */
void manifest_translate(Manifest *manifest, const Places *places, const char *folder);
void map_translate(Map *map, const Places *places);

/* A scan does this itself. It costs nothing unless the language has changed since. */
void catalogue_translate(Catalogue *catalogue);
/* A text that a file has kept, such as a hero's name, as the plugin with this id now says it.
 * With no catalogue, it is the text as it was. */
const char *catalogue_tr(const Catalogue *catalogue, const char *id, const char *text);
/* The same for the name of a map from a save or a replay. */
const char *catalogue_map_name(const Catalogue *catalogue, const Map *map);
/* For catalogue_free. */
void catalogue_free_words(Catalogue *catalogue);

#endif
