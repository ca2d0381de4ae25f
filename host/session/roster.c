#include "session/roster.h"

#include <string.h>

#include "modes/siege.h"
#include "world/judge.h"

/* Copies a table that starts with its size, and leaves at zero what it is too old to have. */
static void copy_table(void *copy, size_t room, const void *table) {
    uint32_t size;
    memcpy(&size, table, sizeof size);
    memset(copy, 0, room);
    memcpy(copy, table, size < room ? size : room);
}

static bool add_plugin(Roster *roster, uint16_t place, const CinderPlugin *plugin, Error *error) {
    if (!plugin) {
        return fail(error, "its entry function declined to run");
    }
    CinderPlugin *table = &roster->tables[place];
    copy_table(table, sizeof *table, plugin);
    if (table->size < offsetof(CinderPlugin, definitions)) {
        return fail(error, "its table does not start with CINDER_PLUGIN_HEAD");
    }
    if (table->abi_major != CINDER_ABI_MAJOR || table->abi_minor > CINDER_ABI_MINOR) {
        return fail(error, "its library was built for ABI %u.%u, and this game has ABI %d.%d",
                    table->abi_major, table->abi_minor, CINDER_ABI_MAJOR, CINDER_ABI_MINOR);
    }
    return registry_add(roster->registry, place, roster->entries[place].id, table->definitions,
                        error);
}

static DefId judge_required(Judge *judge, const char *field, CinderDefKind kind, const void *def) {
    if (!def) {
        judge_complain(judge, "%s is missing, or its table's `size` is", field);
    }
    return judge_reference(judge, field, kind, def);
}

static void judge_hero(Judge *judge, const void *table, Offer *offer) {
    CinderHero hero;
    copy_table(&hero, sizeof hero, table);
    offer->unit = judge_required(judge, "the hero's `unit`", CINDER_DEF_UNIT, hero.unit);
    offer->builds = hero.builds;
    offer->mixes = hero.mixes;
    for (uint32_t i = 0; !hero.builds && hero.categories && hero.categories[i]; i++) {
        if (i == CINDER_MAX_CATEGORIES) {
            judge_complain(judge, "the hero has more than %d categories", CINDER_MAX_CATEGORIES);
            return;
        }
        offer->categories[offer->category_count++] = judge_reference(
            judge, "one of the hero's `categories`", CINDER_DEF_CATEGORY, hero.categories[i]);
    }
}

static void judge_boss(Judge *judge, const void *table, Offer *offer) {
    CinderBoss boss;
    copy_table(&boss, sizeof boss, table);
    offer->unit = judge_required(judge, "the boss's `unit`", CINDER_DEF_UNIT, boss.unit);
    if (!(judge->registry->definitions.items[offer->unit].unit.flags & CINDER_BOSS)) {
        judge_complain(judge, "the boss's `unit` lacks the flag CINDER_BOSS");
    }
}

static void judge_towers(Judge *judge, const void *table, Offer *offer) {
    CinderTowers towers;
    copy_table(&towers, sizeof towers, table);
    offer->category_count = 1;
    offer->categories[0] =
        judge_required(judge, "the towers' `category`", CINDER_DEF_CATEGORY, towers.category);
}

static void judge_horde(Judge *judge, const void *table, Offer *offer) {
    (void)offer;
    CinderHorde horde;
    copy_table(&horde, sizeof horde, table);
    if (!horde.minions || !horde.minions[0]) {
        judge_complain(judge, "the horde has no `minions`");
    }
    for (uint32_t i = 0; !judge->failed && horde.minions && horde.minions[i]; i++) {
        judge_reference(judge, "one of the horde's `minions`", CINDER_DEF_UNIT, horde.minions[i]);
    }
}

static void judge_items(Judge *judge, const void *table, Offer *offer) {
    (void)offer;
    CinderItems items;
    copy_table(&items, sizeof items, table);
    if (!items.wares || !items.wares[0]) {
        judge_complain(judge, "its `items` has no `wares`");
    }
    for (uint32_t i = 0; !judge->failed && items.wares && items.wares[i]; i++) {
        judge_reference(judge, "one of the `wares`", CINDER_DEF_ITEM, items.wares[i]);
        judge_whole(judge, "the number of `wares`", i + 1, 1, CINDER_MAX_ITEMS);
    }
}

static bool link_plugin(Roster *roster, uint16_t place, Error *error) {
    const CinderPlugin *plugin = &roster->tables[place];
    const struct {
        const char *name;
        const void *table;
        void (*judge)(Judge *judge, const void *table, Offer *offer);
    } kinds[PLUGIN_KIND_COUNT] = {
        [PLUGIN_HERO] = {"hero", plugin->hero, judge_hero},
        [PLUGIN_BOSS] = {"boss", plugin->boss, judge_boss},
        [PLUGIN_TOWERS] = {"towers", plugin->towers, judge_towers},
        [PLUGIN_HORDE] = {"horde", plugin->horde, judge_horde},
        [PLUGIN_ITEMS] = {"items", plugin->items, judge_items},
    };
    PluginKind kind = roster->entries[place].kind;
    if (!kinds[kind].table) {
        return fail(error,
                    "its manifest says that it is of the kind \"%s\", but its library has no `%s`",
                    kinds[kind].name, kinds[kind].name);
    }
    if (!registry_link(roster->registry, place, error)) {
        return false;
    }
    Judge judge = {.registry = roster->registry, .plugin = place, .error = error};
    kinds[kind].judge(&judge, kinds[kind].table, &roster->offers[place]);
    return !judge.failed;
}

/* Reading a plugin's tables follows its pointers, so a crash there is the plugin's. */
static void note_reading(Trail *trail, uint16_t place) {
    trail->frames[0] = (TrailFrame){.plugin = place, .callback = CALLBACK_DEFINITIONS};
    trail->depth = 1;
}

static bool blame(const Roster *roster, uint16_t place, Error *error) {
    return roster->count > 1 && fail_in(error, "%s", roster->entries[place].id);
}

static bool read_plugins(Roster *roster, const CinderPlugin *const *plugins, Trail *trail,
                         Error *error) {
    for (uint16_t place = 0; place < roster->count; place++) {
        note_reading(trail, place);
        if (!add_plugin(roster, place, plugins[place], error)) {
            return blame(roster, place, error);
        }
    }
    for (uint16_t place = 0; place < roster->count; place++) {
        note_reading(trail, place);
        if (!link_plugin(roster, place, error)) {
            return blame(roster, place, error);
        }
    }
    return true;
}

bool roster_load(Roster *roster, const RosterEntry *entries, const CinderPlugin *const *plugins,
                 uint32_t count, Trail *trail, Error *error) {
    *roster = (Roster){.count = (uint16_t)count, .registry = registry_create()};
    memcpy(roster->entries, entries, count * sizeof *entries);
    bool loaded = registry_add(roster->registry, GAME_PLUGIN, GAME_ID, siege_definitions, error) &&
                  registry_link(roster->registry, GAME_PLUGIN, error) &&
                  read_plugins(roster, plugins, trail, error);
    trail->depth = 0;
    return loaded;
}

void roster_destroy(Roster *roster) {
    registry_destroy(roster->registry);
}
