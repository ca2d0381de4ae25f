#include "match/store/standing.h"

#include <sodium.h>
#include <string.h>

#include "base/language.h"
#include "match/roster.h"

const RosterEntry *setup_find_plugin(const Setup *setup, const char *id) {
    for (uint32_t i = 0; i < setup->roster_count; i++) {
        if (text_equal(setup->roster[i].id, id)) {
            return &setup->roster[i];
        }
    }
    return NULL;
}

void add_difference(Error *differences, const char *clause) {
    if (!strstr(differences->text, clause)) {
        error_set(differences, "%s%s%s", differences->text, differences->text[0] ? "; " : "",
                  clause);
    }
}

static Standing version_standing(const Catalogue *catalogue, const RosterEntry *entry,
                                 Error *clause) {
    const CatalogueEntry *plugin = catalogue_require(catalogue, entry->id, clause);
    if (!plugin) {
        error_set(clause, tr("it needs %s %s, but %s"), entry->id, entry->version, clause->text);
        return STANDING_MISSING;
    }
    const Manifest *manifest = &plugin->manifest;
    Version wanted = 0;
    version_parse(entry->version, 3, &wanted);
    if (manifest->version_number == wanted) {
        return STANDING_SAME;
    }
    bool older = manifest->version_number < wanted;
    error_set(clause,
              older ? tr("it was played with %s %s, and the older %s is installed")
                    : tr("it was played with %s %s, and the newer %s is installed"),
              entry->id, entry->version, manifest->version);
    return older ? STANDING_OLDER : STANDING_NEWER;
}

Standing roster_standing(const Catalogue *catalogue, const Setup *setup, Error *worst) {
    Standing standing = STANDING_SAME;
    *worst = (Error){""};
    for (uint32_t i = 0; i < setup->roster_count; i++) {
        Error clause = {""};
        Standing own = version_standing(catalogue, &setup->roster[i], &clause);
        if (own > standing) {
            standing = own;
            *worst = clause;
        } else if (own == standing) {
            add_difference(worst, clause.text);
        }
    }
    return standing;
}

/* All zeroes if the library cannot be read. */
static const uint8_t *installed_hash(Installed *installed, const char *id) {
    const CatalogueEntry *plugin = catalogue_find(installed->catalogue, id);
    for (uint32_t i = 0; i < installed->builds.count; i++) {
        if (installed->builds.items[i].plugin == plugin) {
            return installed->builds.items[i].hash;
        }
    }
    InstalledBuild build = {.plugin = plugin};
    Bytes library;
    Error ignored;
    Path path = plugin_library(plugin->folder.text);
    if (file_read(path.text, MAX_LIBRARY_BYTES, &library, &ignored)) {
        crypto_generichash(build.hash, sizeof build.hash, (const unsigned char *)library.data,
                           library.size, NULL, 0);
        free(library.data);
    }
    LIST_PUSH(installed->builds, build);
    return installed->builds.items[installed->builds.count - 1].hash;
}

Standing installed_standing(Installed *installed, const Checkpoint *checkpoint,
                            Error *differences) {
    Standing standing = STANDING_SAME;
    for (uint32_t i = 0; i < checkpoint->setup.roster_count; i++) {
        const RosterEntry *entry = &checkpoint->setup.roster[i];
        Error clause = {""};
        Standing own = version_standing(installed->catalogue, entry, &clause);
        if (own == STANDING_SAME && memcmp(installed_hash(installed, entry->id),
                                           checkpoint->builds[i], BUILD_HASH_SIZE) != 0) {
            own = STANDING_REBUILT;
            error_set(&clause, tr("it was played with another build of %s %s"), entry->id,
                      entry->version);
        }
        add_difference(differences, clause.text);
        standing = own > standing ? own : standing;
    }
    return standing;
}
