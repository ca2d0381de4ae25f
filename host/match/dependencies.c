#include "match/dependencies.h"

#include "base/language.h"

#define NOBODY UINT32_MAX

/* The places in the catalogue of one plugin's dependencies, looked up once. */
typedef struct Needs {
    uint32_t places[MAX_DEPENDENCIES];
    uint32_t count;
} Needs;

static void refuse(CatalogueEntry *entry) {
    free(entry->description);
    entry->description = NULL;
    entry->status = PLUGIN_IN_NEED;
}

static Needs needs_of(const Catalogue *catalogue, const Manifest *manifest) {
    Needs needs = {0};
    for (uint32_t i = 0; i < manifest->dependency_count; i++) {
        const CatalogueEntry *found = catalogue_find(catalogue, manifest->dependencies[i].id);
        if (found) {
            needs.places[needs.count++] = (uint32_t)(found - catalogue->entries.items);
        }
    }
    return needs;
}

/* Searches breadth first for the shortest way from `start` back to itself. Each place that it
 * reaches gets the one that needs it, so `start` has one only if it lies in a ring. */
static void trace_needs(const Needs *needs, uint32_t count, uint32_t start, uint32_t *needed_by) {
    uint32_t *queue = memory_new(count + 1, sizeof *queue);
    uint32_t queued = 0;
    for (uint32_t i = 0; i < count; i++) {
        needed_by[i] = NOBODY;
    }
    queue[queued++] = start;
    for (uint32_t next = 0; next < queued && needed_by[start] == NOBODY; next++) {
        const Needs *own = &needs[queue[next]];
        for (uint32_t i = 0; i < own->count; i++) {
            if (needed_by[own->places[i]] == NOBODY) {
                needed_by[own->places[i]] = queue[next];
                queue[queued++] = own->places[i];
            }
        }
    }
    free(queue);
}

static void name_ring(const CatalogueEntry *entries, const uint32_t *needed_by, uint32_t start,
                      Error *reason) {
    error_set(reason, "%s", entries[start].manifest.id);
    for (uint32_t at = needed_by[start]; at != start; at = needed_by[at]) {
        error_set(reason, tr("%s, which needs %s"), entries[at].manifest.id, reason->text);
    }
    error_set(reason, tr("its dependencies form a cycle: %s needs %s"), entries[start].manifest.id,
              reason->text);
}

static void refuse_rings(Catalogue *catalogue) {
    uint32_t count = catalogue->entries.count;
    CatalogueEntry *entries = catalogue->entries.items;
    Needs *needs = memory_new(count + 1, sizeof *needs);
    uint32_t *needed_by = memory_new(count + 1, sizeof *needed_by);
    for (uint32_t i = 0; i < count; i++) {
        if (entries[i].description) {
            needs[i] = needs_of(catalogue, &entries[i].manifest);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        trace_needs(needs, count, i, needed_by);
        if (needed_by[i] != NOBODY) {
            name_ring(entries, needed_by, i, &entries[i].refusal);
            refuse(&entries[i]);
        }
    }
    free(needed_by);
    free(needs);
}

static bool dependency_is_met(const Catalogue *catalogue, const Dependency *dependency,
                              Error *lack) {
    const CatalogueEntry *found = catalogue_entry(catalogue, dependency->id);
    if (!found || !found->description) {
        return fail(lack, tr("it needs %s %s, which is %s"), dependency->id, dependency->wanted,
                    found ? plugin_status_word(found->status) : tr("not installed"));
    }
    if (found->manifest.kind == PLUGIN_MAPS) {
        return fail(lack, tr("it needs %s, which holds only maps: have that depend on it instead"),
                    dependency->id);
    }
    return version_in_range(found->manifest.version_number, dependency->range) ||
           fail(lack, tr("it needs %s %s, and the one installed is %s"), dependency->id,
                dependency->wanted, found->manifest.version);
}

/* The reason names all that it lacks, so that the player can fetch them at once. */
static bool dependencies_are_met(const Catalogue *catalogue, const Manifest *manifest,
                                 Error *reason) {
    bool met = true;
    for (uint32_t i = 0; i < manifest->dependency_count; i++) {
        Error lack;
        if (!dependency_is_met(catalogue, &manifest->dependencies[i], &lack)) {
            met = fail(reason, "%s%s%s", met ? "" : reason->text, met ? "" : "; ", lack.text);
        }
    }
    return met;
}

/* Refusing one plugin may leave another in need, so this goes round until nothing changes. */
void refuse_unmet_dependencies(Catalogue *catalogue) {
    refuse_rings(catalogue);
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < catalogue->entries.count; i++) {
            CatalogueEntry *entry = &catalogue->entries.items[i];
            if (entry->description &&
                !dependencies_are_met(catalogue, &entry->manifest, &entry->refusal)) {
                refuse(entry);
                changed = true;
            }
        }
    }
}
