/* The plugins that one worker loads. It holds their libraries' bytes, so that any worker started
 * from it runs the same code, whatever has since happened to their files. */
#ifndef MATCH_ROSTER_H
#define MATCH_ROSTER_H

#include "match/catalogue.h"
#include "protocol/exchange.h"

#define MAX_LIBRARY_BYTES ((size_t)64 << 20)

typedef struct RosterFiles {
    Path folder;
    Bytes library;
} RosterFiles;

typedef struct Roster {
    Setup setup; /* whose roster says which plugins they are */
    RosterFiles files[MAX_ROSTER];
    Confinement confinement;
} Roster;

/* An empty one. */
Roster *roster_new(bool unconfined);
void roster_free(Roster *roster);

/* Adds one plugin alone. */
bool roster_add(Roster *roster, const CatalogueEntry *plugin, Error *error);
/* Adds the plugin with this id and all that it depends on, unless they are there already. */
bool roster_require(Roster *roster, const Catalogue *catalogue, const char *id, Error *error);

/* Writes each library into a new private folder, named by its plugin's id. */
bool roster_copy_libraries(const Roster *roster, const Places *places, Path *folder, Error *error);

#endif
