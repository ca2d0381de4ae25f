#include "match/catalogue.h"

#include <string.h>

#include "base/sort.h"
#include "match/cache.h"
#include "match/map_list.h"
#include "match/worker.h"

static const CatalogueEntry *find_entry(const Catalogue *catalogue, const char *id, bool usable) {
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        if (text_equal(entry->manifest.id, id) && (entry->description != NULL) == usable) {
            return entry;
        }
    }
    return NULL;
}

const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *id) {
    return find_entry(catalogue, id, true);
}

const CatalogueEntry *catalogue_require(const Catalogue *catalogue, const char *id, Error *error) {
    const CatalogueEntry *usable = find_entry(catalogue, id, true);
    const CatalogueEntry *refused = find_entry(catalogue, id, false);
    if (!usable && refused) {
        error_set(error, "the plugin %s is refused: %s", id, refused->refusal.text);
    } else if (!usable) {
        error_set(error, "the plugin %s is not installed", id);
    }
    return usable;
}

static Description *describe(const Catalogue *catalogue, const Cache *cache,
                             const CatalogueEntry *entry, Error *error) {
    bool holds_maps = entry->manifest.kind == PLUGIN_MAPS;
    ListedMaps maps = {0};
    if (holds_maps && !maps_of_plugin(entry, &maps, error)) {
        return NULL;
    }
    free(maps.items);
    if (holds_maps || catalogue->options.manifests_only) {
        return memory_new(1, description_size(1));
    }
    Roster *roster = roster_new(catalogue->options.unconfined);
    Description *description = NULL;
    if (roster_add(roster, entry, error)) {
        description = cache_load(cache, roster);
        if (!description) {
            description = worker_describe(&catalogue->places, roster, error);
            if (description) {
                cache_store(cache, roster, description);
            }
        }
    }
    roster_free(roster);
    return description;
}

static bool id_is_free(const Catalogue *catalogue, const char *id, Error *error) {
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *holder = &catalogue->entries.items[i];
        /* One that was asked for keeps its id even if it is refused, lest another pass for it. */
        if (text_equal(holder->manifest.id, id) &&
            (holder->description || holder->origin == FROM_COMMAND_LINE)) {
            return fail(error, "the id %s is already taken by %s", id, holder->folder.text);
        }
    }
    return true;
}

/* A path's last name, whatever separators follow it. */
static void name_after_folder(Manifest *manifest, Path folder) {
    while (path_name(folder.text)[0] == '\0' && strlen(folder.text) > 1) {
        folder = path_folder(folder.text);
    }
    text_copy(manifest->id, sizeof manifest->id, path_name(folder.text));
    text_make_printable(manifest->id, sizeof manifest->id);
    if (manifest->name[0] == '\0') {
        text_copy(manifest->name, sizeof manifest->name, manifest->id);
    }
}

static void add_plugin(Catalogue *catalogue, const Cache *cache, const char *folder,
                       Provenance origin) {
    CatalogueEntry entry = {.origin = origin};
    text_copy(entry.folder.text, sizeof entry.folder.text, folder);
    Error error;
    if (manifest_read(path_join(folder, MANIFEST_FILE).text, &entry.manifest, &error) &&
        id_is_free(catalogue, entry.manifest.id, &error)) {
        entry.description = describe(catalogue, cache, &entry, &error);
    }
    if (!entry.description) {
        entry.refusal = error;
        text_make_printable(entry.refusal.text, sizeof entry.refusal.text);
    }
    if (entry.manifest.id[0] == '\0') {
        name_after_folder(&entry.manifest, entry.folder);
    }
    LIST_PUSH(catalogue->entries, entry);
}

static void add_plugins_in(Catalogue *catalogue, const Cache *cache, const char *parent,
                           Provenance origin) {
    Names names;
    Error ignored; /* the folder need not exist */
    if (!folder_list(parent, &names, &ignored)) {
        return;
    }
    for (uint32_t i = 0; i < names.count; i++) {
        Path folder = path_join(parent, names.items[i]);
        if (folder_exists(folder.text)) {
            add_plugin(catalogue, cache, folder.text, origin);
        }
    }
    names_free(&names);
}

static bool dependency_is_met(const Catalogue *catalogue, const Dependency *dependency,
                              Error *error) {
    const CatalogueEntry *found = catalogue_find(catalogue, dependency->id);
    if (!found) {
        return fail(error, "it needs %s %s, which is %s", dependency->id, dependency->wanted,
                    find_entry(catalogue, dependency->id, false) ? "refused" : "not installed");
    }
    if (found->manifest.kind == PLUGIN_MAPS) {
        return fail(error, "it needs %s, which holds only maps: have that depend on it instead",
                    dependency->id);
    }
    return version_in_range(found->manifest.version_number, dependency->range) ||
           fail(error, "it needs %s %s, and the one installed is %s", dependency->id,
                dependency->wanted, found->manifest.version);
}

static bool dependencies_are_met(const Catalogue *catalogue, const Manifest *manifest,
                                 Error *error) {
    for (uint32_t i = 0; i < manifest->dependency_count; i++) {
        if (!dependency_is_met(catalogue, &manifest->dependencies[i], error)) {
            return false;
        }
    }
    return true;
}

/* Refusing one plugin may leave another in need, so this goes round until nothing changes. */
static void refuse_unmet_dependencies(Catalogue *catalogue) {
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < catalogue->entries.count; i++) {
            CatalogueEntry *entry = &catalogue->entries.items[i];
            if (entry->description &&
                !dependencies_are_met(catalogue, &entry->manifest, &entry->refusal)) {
                free(entry->description);
                entry->description = NULL;
                changed = true;
            }
        }
    }
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const CatalogueEntry *)a)->manifest.id,
                  ((const CatalogueEntry *)b)->manifest.id);
}

Catalogue *catalogue_scan(const Places *places, const CatalogueOptions *options) {
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    catalogue->places = *places;
    catalogue->options = *options;

    /* The first to claim an id keeps it, so nothing installed can stand in for a bundled plugin. */
    Cache cache = options->manifests_only ? (Cache){0} : cache_open(places);
    if (options->foremost) {
        add_plugin(catalogue, &cache, options->foremost, FROM_COMMAND_LINE);
    }
    for (uint32_t i = 0; i < options->folder_count; i++) {
        add_plugin(catalogue, &cache, options->folders[i], FROM_COMMAND_LINE);
    }
    add_plugins_in(catalogue, &cache, places->bundled_plugins.text, FROM_THE_GAME);
    add_plugins_in(catalogue, &cache, places->installed_plugins.text, FROM_THE_PLAYER);
    refuse_unmet_dependencies(catalogue);

    CatalogueEntry *spare = memory_new(catalogue->entries.count, sizeof *spare);
    sort_stable(catalogue->entries.items, spare, catalogue->entries.count, sizeof *spare,
                compare_ids);
    free(spare);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    if (!catalogue) {
        return;
    }
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        free(catalogue->entries.items[i].description);
    }
    free(catalogue->entries.items);
    free(catalogue);
}

static const DefinitionInfo *category_of(const CatalogueEntry *plugin, uint32_t number) {
    const Description *description = plugin->description;
    return &description->definitions[description->offers[0].categories[number]];
}

CategoryChoices catalogue_categories(const Catalogue *catalogue, const CatalogueEntry *hero) {
    CategoryChoices choices = {0};
    const Offer *offer = &hero->description->offers[0];
    if (!offer->builds) {
        for (uint32_t i = 0; i < offer->category_count; i++) {
            const DefinitionInfo *category = category_of(hero, i);
            LIST_PUSH(choices, (CategoryChoice){hero, category, strchr(category->id, '/') + 1});
        }
        return choices;
    }
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *set = &catalogue->entries.items[i];
        if (set->description && set->manifest.kind == PLUGIN_TOWERS) {
            LIST_PUSH(choices, (CategoryChoice){set, category_of(set, 0), set->manifest.id});
        }
    }
    return choices;
}
