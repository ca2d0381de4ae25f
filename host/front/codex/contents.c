#include "front/codex/contents.h"

#include "base/language.h"

typedef struct Compiler {
    Topics *topics;
    const CatalogueEntry *plugin;
    const DefinitionInfo *definitions;
    const char *builders_resource;
    bool is_listed[MAX_DEFINITIONS];
} Compiler;

/* Returns whether it is new: a tower may be improved into one that came before it. */
static bool add(Compiler *compiler, uint32_t index, Role role, int level) {
    if (index == 0 || compiler->is_listed[index]) {
        return false;
    }
    compiler->is_listed[index] = true;
    LIST_PUSH(*compiler->topics, (Topic){compiler->plugin, &compiler->definitions[index], role,
                                         level, compiler->builders_resource});
    return true;
}

/* The tower, and level by level all that it can become. */
static void add_forms(Compiler *compiler, uint16_t tower) {
    uint32_t next = compiler->topics->count;
    add(compiler, tower, ROLE_TOWER, 1);
    for (; next < compiler->topics->count; next++) {
        Topic form = compiler->topics->items[next];
        for (int i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
            add(compiler, form.subject->improvements[i].into, ROLE_TOWER, form.level + 1);
        }
    }
}

static void add_tower_set(Compiler *compiler, uint16_t set) {
    add(compiler, set, ROLE_TOWER_SET, 0);
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        add_forms(compiler, compiler->definitions[compiler->definitions[set].skills[slot]].summons);
    }
}

static void add_offered(Compiler *compiler, CinderDefKind kind, Role role) {
    for (uint32_t i = 1; i < compiler->plugin->description->definition_count; i++) {
        if (compiler->definitions[i].is_offered && compiler->definitions[i].kind == kind) {
            add(compiler, i, role, 0);
        }
    }
}

/* Such a unit is shown on its category's page. */
static bool is_a_heros_form(const Compiler *compiler, uint32_t unit) {
    const Offer *offer = &compiler->plugin->description->offers[0];
    bool is = false;
    for (uint32_t i = 0; i < offer->category_count; i++) {
        is |= compiler->definitions[offer->categories[i]].body == unit;
    }
    return is;
}

/* A unit that its plugin says nothing of is taken for part of the machinery. */
static void add_other_units(Compiler *compiler) {
    for (uint32_t i = 1; i < compiler->plugin->description->definition_count; i++) {
        const DefinitionInfo *unit = &compiler->definitions[i];
        bool is_phase = unit->flags & CINDER_BOSS;
        if (unit->kind == CINDER_DEF_UNIT && unit->plugin != GAME_PLUGIN &&
            (is_phase || unit->description[0]) && !is_a_heros_form(compiler, i)) {
            add(compiler, i, is_phase ? ROLE_PHASE : ROLE_SUMMONED, 0);
        }
    }
}

/* A set has no resource of its own. It has a name if all the heroes who build agree on one. */
static const char *builders_resource(const Catalogue *catalogue) {
    /* Translators: it stands for a name such as "Mana" in "Costs 40 Mana". */
    const char *const unknown = tr("of its builder's resource");
    const char *agreed = NULL;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const Description *description = catalogue->entries.items[i].description;
        if (!description || !description->offers[0].builds) {
            continue;
        }
        const DefinitionInfo *hero = &description->definitions[description->offers[0].unit];
        const char *name = description->definitions[hero->resource].name;
        if (agreed && !text_equal(agreed, name)) {
            return unknown;
        }
        agreed = name;
    }
    return agreed ? agreed : unknown;
}

static void add_plugin(Topics *topics, const Catalogue *catalogue, const CatalogueEntry *plugin) {
    Compiler compiler = {topics, plugin, plugin->description->definitions, "", {0}};
    const Offer *offer = &plugin->description->offers[0];
    switch (plugin->manifest.kind) {
    case PLUGIN_HERO:
        add(&compiler, offer->unit, ROLE_HERO, 0);
        for (uint32_t i = 0; i < offer->category_count; i++) {
            add(&compiler, offer->categories[i], ROLE_CATEGORY, 0);
        }
        break;
    case PLUGIN_TOWERS:
        compiler.builders_resource = builders_resource(catalogue);
        add_tower_set(&compiler, offer->categories[0]);
        break;
    case PLUGIN_BOSS:
        add(&compiler, offer->unit, ROLE_BOSS, 0);
        break;
    case PLUGIN_HORDE:
        add_offered(&compiler, CINDER_DEF_UNIT, ROLE_MINION);
        break;
    default:
        add_offered(&compiler, CINDER_DEF_ITEM, ROLE_ITEM);
        break;
    }
    add_other_units(&compiler);
}

Topics codex_contents(const Catalogue *catalogue, PluginKind kind) {
    Topics topics = {0};
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *plugin = &catalogue->entries.items[i];
        if (plugin->description && plugin->manifest.kind == kind) {
            add_plugin(&topics, catalogue, plugin);
        }
    }
    return topics;
}

Topics codex_omens(const Catalogue *catalogue) {
    Topics topics = {0};
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *plugin = &catalogue->entries.items[i];
        if (plugin->description) {
            Compiler compiler = {&topics, plugin, plugin->description->definitions, "", {0}};
            add_offered(&compiler, CINDER_DEF_OMEN, ROLE_OMEN);
        }
    }
    return topics;
}
