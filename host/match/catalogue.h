/* Every plugin that is installed, and what it offers or why it cannot be used. No plugin's code
 * runs in this process: a short-lived worker describes each, and that is cached by content. */
#ifndef MATCH_CATALOGUE_H
#define MATCH_CATALOGUE_H

#include "content/manifest.h"
#include "match/places.h"
#include "protocol/description.h"

typedef enum Provenance {
    FROM_COMMAND_LINE,
    FROM_THE_GAME,
    FROM_THE_PLAYER
} Provenance;

typedef struct CatalogueEntry {
    Path folder;
    Manifest manifest; /* if it is broken: the folder's name as `id`, and what else could be read */
    Provenance origin;
    Description *description; /* as a roster of one; NULL if the plugin is refused */
    Error refusal;            /* why, if so */
} CatalogueEntry;

typedef struct CatalogueOptions {
    const char *const *folders; /* more plugins, for this run only */
    uint32_t folder_count;
    const char *foremost; /* a plugin to judge, which claims its id before any other; or NULL */
    bool unconfined;
    bool manifests_only; /* starts no worker: the descriptions are empty */
} CatalogueOptions;

typedef struct Catalogue {
    Places places;
    CatalogueOptions options;     /* whose folders the caller keeps alive */
    LIST(CatalogueEntry) entries; /* in order of id */
} Catalogue;

/* Cannot fail: whatever is wrong with a plugin is in its entry. */
Catalogue *catalogue_scan(const Places *places, const CatalogueOptions *options);
void catalogue_free(Catalogue *catalogue);

/* The usable plugin with this id, or NULL. */
const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *id);
/* The same, and with NULL says why: it is not installed, or the reason that it is refused. */
const CatalogueEntry *catalogue_require(const Catalogue *catalogue, const char *id, Error *error);

/* A category that a hero can start with: its own, or for a builder a tower set's. */
typedef struct CategoryChoice {
    const CatalogueEntry *plugin; /* whose description `category` is in */
    const DefinitionInfo *category;
    const char *id; /* as --category spells it: the category's own, or the tower set's */
} CategoryChoice;

typedef LIST(CategoryChoice) CategoryChoices;

/* The default comes first. Release `items` with free. */
CategoryChoices catalogue_categories(const Catalogue *catalogue, const CatalogueEntry *hero);

#endif
