/* How the installed plugins stand to those that a checkpoint was made on. */
#ifndef MATCH_STORE_STANDING_H
#define MATCH_STORE_STANDING_H

#include "match/catalogue.h"
#include "match/journal.h"

/* From the best to the worst. */
typedef enum Standing {
    STANDING_SAME,
    STANDING_REBUILT, /* the same version, in other bytes */
    STANDING_NEWER,
    STANDING_OLDER,
    STANDING_MISSING /* or refused */
} Standing;

typedef struct InstalledBuild {
    const CatalogueEntry *plugin;
    uint8_t hash[BUILD_HASH_SIZE];
} InstalledBuild;

/* It reads each library once. Start it zeroed but for the catalogue, and free `builds`. */
typedef struct Installed {
    const Catalogue *catalogue;
    LIST(InstalledBuild) builds;
} Installed;

/* That of the worst plugin. What differs is added to `differences`, unless it is there already. */
Standing installed_standing(Installed *installed, const Checkpoint *checkpoint, Error *differences);

/* By versions alone, so never STANDING_REBUILT. `worst` says what stands so, or is "". */
Standing roster_standing(const Catalogue *catalogue, const Setup *setup, Error *worst);

/* NULL if it is not in the roster. */
const RosterEntry *setup_find_plugin(const Setup *setup, const char *id);

/* Adds a clause to a list of them, unless it is there already. */
void add_difference(Error *differences, const char *clause);

#endif
