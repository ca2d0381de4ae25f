/* Every definition in a match, found by number, by the plugin's pointer or by name. */
#ifndef WORLD_REGISTRY_H
#define WORLD_REGISTRY_H

#include "base/error.h"
#include "base/memory.h"
#include "base/roster.h"
#include "world/definition.h"

/* Open addressing, never more than half full. */
enum {
    REGISTRY_SLOTS = 2 * MAX_DEFINITIONS
};

typedef struct Registry {
    LIST(Definition) definitions; /* the first stands for none */
    const char *plugin_ids[MAX_ROSTER];
    DefId by_origin[REGISTRY_SLOTS];
    DefId by_name[REGISTRY_SLOTS];
} Registry;

/* Starts with the game's own stats and events. */
Registry *registry_create(void);
void registry_destroy(Registry *registry);

/* Copies a list of definitions that ends with NULL, and then all that they point to. `plugin_id`
 * must outlast the registry. */
bool registry_add(Registry *registry, uint16_t plugin, const char *plugin_id,
                  const CinderDef *const *definitions, Error *error);

/* After registry_add: copies one more and all that it points to, unless it is NULL or known. */
bool registry_discover(Registry *registry, uint16_t plugin, const void *origin, Error *error);

/* Checks one plugin's definitions, and resolves their references. Add every plugin's first. */
bool registry_link(Registry *registry, uint16_t plugin, Error *error);

/* Each of these gives 0 unless there is such a definition, of that kind. */
DefId registry_find(const Registry *registry, CinderDefKind kind, const void *origin);
DefId registry_find_in(const Registry *registry, CinderDefKind kind, const char *plugin_id,
                       const char *name);
/* A name with no slash is `plugin`'s own, or else the game's. */
DefId registry_find_name(const Registry *registry, CinderDefKind kind, uint16_t plugin,
                         const char *name);

/* The same as registry_find, whatever the kind. */
DefId registry_find_any(const Registry *registry, const void *origin);

/* "unit", "skill" and so on. */
const char *definition_kind_name(CinderDefKind kind);

#endif
