#include "match/roster.h"

#include <string.h>

#include "os/folders.h"
#include "os/library.h"

Roster *roster_new(bool unconfined) {
    Roster *roster = memory_new(1, sizeof *roster);
    roster->confinement = unconfined ? CONFINEMENT_OFF : CONFINEMENT_WHERE_POSSIBLE;
    return roster;
}

void roster_free(Roster *roster) {
    for (uint32_t i = 0; i < roster->setup.roster_count; i++) {
        free(roster->files[i].library.data);
    }
    free(roster);
}

static bool read_library(const char *folder, Bytes *library, Error *error) {
    Path path = library_path(folder, "plugin");
    if (!file_read(path.text, MAX_LIBRARY_BYTES, library, error)) {
        return false;
    }
    if (!library_check(library, error)) {
        free(library->data);
        return fail_in(error, "%s", path.text);
    }
    return true;
}

bool roster_add(Roster *roster, const CatalogueEntry *plugin, Error *error) {
    Setup *setup = &roster->setup;
    if (setup->roster_count == MAX_ROSTER) {
        return fail(error, "a match can load at most %d plugins", MAX_ROSTER);
    }
    Bytes library;
    if (!read_library(plugin->folder.text, &library, error)) {
        return false;
    }

    const char *id = plugin->manifest.id;
    uint32_t place = setup->roster_count++;
    for (; place > 0 && strcmp(setup->roster[place - 1].id, id) > 0; place--) {
        setup->roster[place] = setup->roster[place - 1];
        roster->files[place] = roster->files[place - 1];
    }
    setup->roster[place] = (RosterEntry){.kind = plugin->manifest.kind};
    text_copy(setup->roster[place].id, ID_SIZE, id);
    roster->files[place] = (RosterFiles){plugin->folder, library};

    if (!plugin->bundled && roster->confinement == CONFINEMENT_WHERE_POSSIBLE) {
        roster->confinement = CONFINEMENT_REQUIRED;
    }
    return true;
}

bool roster_require(Roster *roster, const Catalogue *catalogue, const char *id, Error *error) {
    for (uint32_t i = 0; i < roster->setup.roster_count; i++) {
        if (text_equal(roster->setup.roster[i].id, id)) {
            return true;
        }
    }
    const CatalogueEntry *plugin = catalogue_require(catalogue, id, error);
    if (!plugin || !roster_add(roster, plugin, error)) {
        return false;
    }
    for (uint32_t i = 0; i < plugin->manifest.dependency_count; i++) {
        if (!roster_require(roster, catalogue, plugin->manifest.dependencies[i].id, error)) {
            return false;
        }
    }
    return true;
}

bool roster_copy_libraries(const Roster *roster, const Places *places, Path *folder, Error *error) {
    /* The cache comes first because some systems forbid running code from /tmp. */
    if (!private_folder_create(places->cache.text, folder, error) &&
        !private_folder_create(temporary_folder().text, folder, error)) {
        return false;
    }
    for (uint32_t i = 0; i < roster->setup.roster_count; i++) {
        const Bytes *library = &roster->files[i].library;
        Path copy = library_path(folder->text, roster->setup.roster[i].id);
        if (!file_write(copy.text, library->data, library->size, error)) {
            private_folder_remove(folder->text);
            return false;
        }
    }
    return true;
}
