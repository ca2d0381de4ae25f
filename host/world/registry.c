#include "world/registry.h"

#include <string.h>

typedef struct Kind {
    const char *name;
    size_t size;   /* of the ABI's definition */
    size_t offset; /* of its copy in a Definition */
} Kind;

#define KIND(name, type)                                                                           \
    { name, sizeof(((type *)0)->def), offsetof(Definition, unit) + offsetof(type, def) }

static const Kind kinds[] = {
    [CINDER_DEF_UNIT] = KIND("unit", UnitType),
    [CINDER_DEF_SKILL] = KIND("skill", SkillType),
    [CINDER_DEF_BUFF] = KIND("buff", BuffType),
    [CINDER_DEF_EFFECT] = KIND("effect", EffectType),
    [CINDER_DEF_STAT] = KIND("stat", StatType),
    [CINDER_DEF_EVENT] = KIND("event", EventType),
    [CINDER_DEF_LISTENER] = KIND("listener", ListenerType),
    [CINDER_DEF_STATE] = KIND("state", StateType),
    [CINDER_DEF_CATEGORY] = KIND("category", CategoryType),
    [CINDER_DEF_ITEM] = KIND("item", ItemType),
    [CINDER_DEF_OMEN] = KIND("omen", OmenType),
};

static bool is_kind(CinderDefKind kind) {
    return kind >= CINDER_DEF_UNIT && (size_t)kind < COUNT_OF(kinds);
}

const char *definition_kind_name(CinderDefKind kind) {
    return is_kind(kind) ? kinds[kind].name : "definition";
}

static uint64_t hash_name(const char *plugin_id, const char *id) {
    return hash_text(hash_text(0, plugin_id), id);
}

/* Each `_slot` is where the definition is, or else the empty slot where it would go. */
static uint32_t origin_slot(const Registry *registry, const void *origin) {
    uint32_t slot = (uint32_t)(((uintptr_t)origin * HASH_GOLDEN_STEP) >> 32) % REGISTRY_SLOTS;
    for (DefId id; (id = registry->by_origin[slot]) != 0; slot = (slot + 1) % REGISTRY_SLOTS) {
        if (registry->definitions.items[id].origin == origin) {
            break;
        }
    }
    return slot;
}

static uint32_t name_slot(const Registry *registry, const char *plugin_id, const char *name) {
    uint32_t slot = (uint32_t)(hash_name(plugin_id, name) % REGISTRY_SLOTS);
    for (DefId id; (id = registry->by_name[slot]) != 0; slot = (slot + 1) % REGISTRY_SLOTS) {
        const Definition *definition = &registry->definitions.items[id];
        if (text_equal(definition->id, name) && text_equal(definition->plugin_id, plugin_id)) {
            break;
        }
    }
    return slot;
}

static DefId if_of_kind(const Registry *registry, CinderDefKind kind, DefId id) {
    return registry->definitions.items[id].kind == kind ? id : 0;
}

DefId registry_find_any(const Registry *registry, const void *origin) {
    return registry->by_origin[origin_slot(registry, origin)];
}

DefId registry_find(const Registry *registry, CinderDefKind kind, const void *origin) {
    return if_of_kind(registry, kind, registry_find_any(registry, origin));
}

DefId registry_find_in(const Registry *registry, CinderDefKind kind, const char *plugin_id,
                       const char *name) {
    return if_of_kind(registry, kind, registry->by_name[name_slot(registry, plugin_id, name)]);
}

DefId registry_find_name(const Registry *registry, CinderDefKind kind, uint16_t plugin,
                         const char *name) {
    const char *slash = strchr(name, '/');
    if (slash) {
        char plugin_id[CINDER_MAX_ID + 1] = "";
        size_t length = (size_t)(slash - name);
        memcpy(plugin_id, name, length < sizeof plugin_id ? length : 0);
        return registry_find_in(registry, kind, plugin_id, slash + 1);
    }
    DefId own = plugin == GAME_PLUGIN
                    ? 0
                    : registry_find_in(registry, kind, registry->plugin_ids[plugin], name);
    return own ? own : registry_find_in(registry, kind, GAME_ID, name);
}

static bool check_head(const CinderDef *def, const char *which, Error *error) {
    if (!is_kind(def->kind) || def->size < sizeof(CinderDef)) {
        return fail(error, "%s does not start with a macro such as CINDER_SKILL", which);
    }
    const Kind *kind = &kinds[def->kind];
    if (!def->id || !text_is_id(def->id)) {
        return fail(error,
                    "%s (a %s) needs an id of 1 to %d lower-case letters, digits and "
                    "hyphens",
                    which, kind->name, CINDER_MAX_ID);
    }
    if (def->size > kind->size) {
        return fail(error, "%s \"%s\" is larger than this game's ABI allows", kind->name, def->id);
    }
    return true;
}

/* A plugin's definitions lie together, and this one's are the last. */
static bool is_full(const Registry *registry, uint16_t plugin) {
    uint32_t count = registry->definitions.count;
    return count > CINDER_MAX_DEFINITIONS &&
           registry->definitions.items[count - CINDER_MAX_DEFINITIONS].plugin == plugin;
}

static bool add_one(Registry *registry, uint16_t plugin, const char *plugin_id,
                    const CinderDef *def, Error *error) {
    DefId *by_name = &registry->by_name[name_slot(registry, plugin_id, def->id)];
    DefId *by_origin = &registry->by_origin[origin_slot(registry, def)];
    if (*by_origin) {
        return fail(error, "\"%s\" is listed twice", def->id);
    }
    if (*by_name) {
        return fail(error, "two definitions have the id \"%s\" (%s and %s): rename one", def->id,
                    kinds[registry->definitions.items[*by_name].kind].name, kinds[def->kind].name);
    }
    if (is_full(registry, plugin)) {
        return fail(error, "it has more than %d definitions", CINDER_MAX_DEFINITIONS);
    }
    if (registry->definitions.count == MAX_DEFINITIONS) {
        return fail(error, "the match has more than %d definitions", MAX_DEFINITIONS);
    }
    *by_name = (DefId)registry->definitions.count;
    *by_origin = *by_name;

    Definition definition;
    memset(&definition, 0, sizeof definition); /* an initialiser clears one member of a union */
    definition.kind = def->kind;
    definition.plugin = plugin;
    definition.origin = def;
    definition.plugin_id = plugin_id;
    definition.id = def->id;
    definition.name_hash = hash_name(plugin_id, def->id);
    memcpy((char *)&definition + kinds[def->kind].offset, def, def->size);
    LIST_PUSH(registry->definitions, definition);
    return true;
}

#define MOST_POINTERS (CINDER_SLOT_COUNT + CINDER_MAX_IMPROVEMENTS)

/* The definitions that one points to, with NULL in the other places. */
typedef struct Pointers {
    const void *to[MOST_POINTERS];
} Pointers;

static Pointers pointers_of(const Definition *definition) {
    const CinderSkillDef *skill = &definition->skill.def;
    Pointers found = {0};
    switch (definition->kind) {
    case CINDER_DEF_UNIT:
        memcpy(found.to, definition->unit.def.skills, sizeof definition->unit.def.skills);
        for (int i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
            found.to[CINDER_SLOT_COUNT + i] = definition->unit.def.improvements[i].into;
        }
        return found;
    case CINDER_DEF_CATEGORY:
        memcpy(found.to, definition->category.def.skills, sizeof definition->category.def.skills);
        found.to[CINDER_SLOT_COUNT] = definition->category.def.unit;
        return found;
    case CINDER_DEF_SKILL:
        return (Pointers){{skill->effect, skill->buff, skill->summons, skill->upgrade}};
    case CINDER_DEF_EFFECT:
        return (Pointers){{definition->effect.def.buff}};
    case CINDER_DEF_ITEM:
        return (Pointers){{definition->item.def.buff}};
    case CINDER_DEF_OMEN:
        return (Pointers){{definition->omen.def.buff, definition->omen.def.boon}};
    default:
        return found;
    }
}

/* `holder` is the id of the definition that points to it, or NULL for one of the plugin's tables.
 */
static bool add_found(Registry *registry, uint16_t plugin, const CinderDef *def, const char *holder,
                      Error *error) {
    if (!def || registry_find_any(registry, def)) {
        return true;
    }
    char which[2 * CINDER_MAX_ID] = "a definition in its tables";
    if (holder) {
        text_format(which, sizeof which, "a definition that \"%s\" points to", holder);
    }
    const char *plugin_id = plugin == GAME_PLUGIN ? GAME_ID : registry->plugin_ids[plugin];
    return check_head(def, which, error) && add_one(registry, plugin, plugin_id, def, error);
}

/* What is found joins the end of the list, and so is followed in its turn. */
static bool follow_pointers(Registry *registry, uint16_t plugin, uint32_t first, Error *error) {
    for (uint32_t id = first; id < registry->definitions.count; id++) {
        Pointers pointers = pointers_of(&registry->definitions.items[id]);
        const char *holder = registry->definitions.items[id].id;
        for (int i = 0; i < MOST_POINTERS; i++) {
            if (!add_found(registry, plugin, pointers.to[i], holder, error)) {
                return false;
            }
        }
    }
    return true;
}

bool registry_discover(Registry *registry, uint16_t plugin, const void *origin, Error *error) {
    uint32_t first = registry->definitions.count;
    return add_found(registry, plugin, origin, NULL, error) &&
           follow_pointers(registry, plugin, first, error);
}

bool registry_add(Registry *registry, uint16_t plugin, const char *plugin_id,
                  const CinderDef *const *definitions, Error *error) {
    if (plugin != GAME_PLUGIN) {
        registry->plugin_ids[plugin] = plugin_id;
    }
    uint32_t first = registry->definitions.count;
    for (uint32_t i = 0; definitions && definitions[i]; i++) {
        char which[CINDER_MAX_ID];
        text_format(which, sizeof which, "definition %u", i + 1);
        if (!check_head(definitions[i], which, error) ||
            !add_one(registry, plugin, plugin_id, definitions[i], error)) {
            return false;
        }
    }
    return follow_pointers(registry, plugin, first, error);
}

Registry *registry_create(void) {
    Registry *registry = memory_new(1, sizeof *registry);
    LIST_RESERVE(registry->definitions, BUILTIN_END);
    memset(registry->definitions.items, 0, sizeof(Definition));
    registry->definitions.count = 1;

    Error cannot_fail;
    registry_add(registry, GAME_PLUGIN, GAME_ID, builtin_definitions, &cannot_fail);
    return registry;
}

void registry_destroy(Registry *registry) {
    for (uint32_t id = 1; id < registry->definitions.count; id++) {
        if (registry->definitions.items[id].kind == CINDER_DEF_STATE) {
            free(registry->definitions.items[id].state.fields);
        }
    }
    free(registry->definitions.items);
    free(registry);
}
