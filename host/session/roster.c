#include "session/roster.h"

#include <string.h>

#include "modes/siege.h"
#include "world/judge.h"
#include "world/spoils.h"

static const CinderBaseStat default_per_point[CINDER_MAX_GAINS] = {{CINDER_HEALTH, 40},
                                                                   {CINDER_ATTACK, 4},
                                                                   {CINDER_POWER, 0.08f},
                                                                   {CINDER_ARMOUR, 2},
                                                                   {CINDER_SPEED, 0.12f}};
static const CinderBaseStat default_per_level[CINDER_MAX_GAINS] = {
    {CINDER_HEALTH, 10}, {CINDER_ATTACK, 1}, {CINDER_POWER, 0.02f}};

/* Copies a table that starts with its size, and leaves at zero what it is too old to have.
 * NULL gives all zeroes. */
static void copy_table(void *copy, size_t room, const void *table) {
    memset(copy, 0, room);
    if (table) {
        uint32_t size;
        memcpy(&size, table, sizeof size);
        memcpy(copy, table, size < room ? size : room);
    }
}

/* `list` ends with NULL, or is NULL. Past `most`, judging its table will refuse it. */
static bool discover_all(Roster *roster, uint16_t place, const void *list, uint32_t most,
                         Error *error) {
    const CinderDef *const *defs = list;
    for (uint32_t i = 0; defs && i <= most && defs[i]; i++) {
        if (!registry_discover(roster->registry, place, defs[i], error)) {
            return false;
        }
    }
    return true;
}

/* Adds what the plugin's tables point to. */
static bool discover_offers(Roster *roster, uint16_t place, Error *error) {
    const CinderPlugin *plugin = &roster->tables[place];
    CinderHero hero;
    CinderBoss boss;
    CinderTowers towers;
    CinderHorde horde;
    CinderItems items;
    copy_table(&hero, sizeof hero, plugin->hero);
    copy_table(&boss, sizeof boss, plugin->boss);
    copy_table(&towers, sizeof towers, plugin->towers);
    copy_table(&horde, sizeof horde, plugin->horde);
    copy_table(&items, sizeof items, plugin->items);
    return registry_discover(roster->registry, place, hero.unit, error) &&
           discover_all(roster, place, hero.categories, CINDER_MAX_CATEGORIES, error) &&
           registry_discover(roster->registry, place, boss.unit, error) &&
           registry_discover(roster->registry, place, towers.category, error) &&
           discover_all(roster, place, horde.minions, CINDER_MAX_DEFINITIONS, error) &&
           discover_all(roster, place, items.wares, CINDER_MAX_ITEMS, error) &&
           discover_all(roster, place, items.omens, CINDER_MAX_OMENS, error);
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
                        error) &&
           discover_offers(roster, place, error);
}

static DefId judge_required(Judge *judge, const char *field, CinderDefKind kind, const void *def) {
    if (!def) {
        judge_complain(judge, "%s is missing, or its table's `size` is", field);
    }
    return judge_reference(judge, field, kind, def);
}

static Gains judge_gains(Judge *judge, const char *field, const CinderBaseStat *given,
                         const CinderBaseStat *defaults) {
    Gains gains = {0};
    const CinderBaseStat *list = given[0].stat ? given : defaults;
    for (const CinderBaseStat *gain = list; gain < list + CINDER_MAX_GAINS && gain->stat; gain++) {
        DefId stat = list == given
                         ? judge_name(judge, field, CINDER_DEF_STAT, gain->stat)
                         : registry_find_in(judge->registry, CINDER_DEF_STAT, GAME_ID, gain->stat);
        judge_signed(judge, field, gain->value);
        for (uint32_t i = 0; i < gains.count; i++) {
            if (gains.items[i].stat == stat) {
                judge_complain(judge, "%s names \"%.80s\" twice", field, gain->stat);
            }
        }
        if (stat) {
            gains.items[gains.count++] = (StatValue){stat, gain->value};
        }
    }
    return gains;
}

static void judge_hero(Judge *judge, const void *table, Roster *roster) {
    Offer *offer = &roster->offers[judge->plugin];
    CinderHero hero;
    copy_table(&hero, sizeof hero, table);
    offer->unit = judge_required(judge, "the hero's `unit`", CINDER_DEF_UNIT, hero.unit);
    offer->builds = hero.builds;
    offer->mixes = hero.mixes;
    Prospects *prospects = &roster->prospects[judge->plugin];
    prospects->starts_open = hero.starts_open || hero.builds;
    prospects->per_point =
        judge_gains(judge, "the hero's `per_point`", hero.per_point, default_per_point);
    prospects->per_level =
        judge_gains(judge, "the hero's `per_level`", hero.per_level, default_per_level);
    for (uint32_t i = 0; !hero.builds && hero.categories && hero.categories[i]; i++) {
        if (i == CINDER_MAX_CATEGORIES) {
            judge_complain(judge, "the hero has more than %d categories", CINDER_MAX_CATEGORIES);
            return;
        }
        DefId category = judge_reference(judge, "one of the hero's `categories`",
                                         CINDER_DEF_CATEGORY, hero.categories[i]);
        offer->categories[offer->category_count++] = category;
        if (hero.mixes && judge->registry->definitions.items[category].category.unit) {
            judge_complain(judge, "the hero `mixes` its categories, so none can have a `unit`");
        }
    }
}

static void judge_boss(Judge *judge, const void *table, Roster *roster) {
    Offer *offer = &roster->offers[judge->plugin];
    CinderBoss boss;
    copy_table(&boss, sizeof boss, table);
    offer->unit = judge_required(judge, "the boss's `unit`", CINDER_DEF_UNIT, boss.unit);
    if (!(judge->registry->definitions.items[offer->unit].unit.flags & CINDER_BOSS)) {
        judge_complain(judge, "the boss's `unit` lacks the flag CINDER_BOSS");
    }
}

static void judge_towers(Judge *judge, const void *table, Roster *roster) {
    Offer *offer = &roster->offers[judge->plugin];
    CinderTowers towers;
    copy_table(&towers, sizeof towers, table);
    offer->category_count = 1;
    offer->categories[0] =
        judge_required(judge, "the towers' `category`", CINDER_DEF_CATEGORY, towers.category);
}

static void judge_horde(Judge *judge, const void *table, Roster *roster) {
    CinderHorde horde;
    copy_table(&horde, sizeof horde, table);
    if (!horde.minions || !horde.minions[0]) {
        judge_complain(judge, "the horde has no `minions`");
    }
    for (uint32_t i = 0; !judge->failed && horde.minions && horde.minions[i]; i++) {
        DefId minion = judge_reference(judge, "one of the horde's `minions`", CINDER_DEF_UNIT,
                                       horde.minions[i]);
        roster->is_offered[minion] = true;
    }
}

static void judge_items(Judge *judge, const void *table, Roster *roster) {
    Prospects *prospects = &roster->prospects[judge->plugin];
    CinderItems items;
    copy_table(&items, sizeof items, table);
    if (!items.wares || !items.wares[0]) {
        judge_complain(judge, "its `items` has no `wares`");
    }
    for (uint32_t i = 0; !judge->failed && items.wares && items.wares[i]; i++) {
        DefId ware = judge_reference(judge, "one of the `wares`", CINDER_DEF_ITEM, items.wares[i]);
        prospects->wares[prospects->ware_count++] = ware;
        roster->is_offered[ware] = true;
        judge_whole(judge, "the number of `wares`", i + 1, 1, CINDER_MAX_ITEMS);
    }
    for (uint32_t i = 0; !judge->failed && items.omens && items.omens[i]; i++) {
        DefId omen = judge_reference(judge, "one of the `omens`", CINDER_DEF_OMEN, items.omens[i]);
        if (omen && roster->is_offered[omen]) {
            judge_complain(judge, "its `omens` has \"%s\" twice", items.omens[i]->def.id);
        }
        prospects->omens[prospects->omen_count++] = omen;
        roster->is_offered[omen] = true;
        judge_whole(judge, "the number of `omens`", i + 1, 1, CINDER_MAX_OMENS);
    }
}

static bool link_plugin(Roster *roster, uint16_t place, Error *error) {
    const CinderPlugin *plugin = &roster->tables[place];
    const struct {
        const char *name;
        const void *table;
        void (*judge)(Judge *judge, const void *table, Roster *roster);
    } kinds[PLUGIN_KINDS_WITH_CODE] = {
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
    kinds[kind].judge(&judge, kinds[kind].table, roster);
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
                 uint32_t count, const CinderDef *const *extras, Trail *trail, Error *error) {
    *roster = (Roster){.count = (uint16_t)count, .registry = registry_create()};
    memcpy(roster->entries, entries, count * sizeof *entries);
    bool loaded =
        registry_add(roster->registry, GAME_PLUGIN, GAME_ID, siege_definitions, error) &&
        registry_add(roster->registry, GAME_PLUGIN, GAME_ID, spoils_definitions, error) &&
        (!extras || registry_add(roster->registry, GAME_PLUGIN, GAME_ID, extras, error)) &&
        registry_link(roster->registry, GAME_PLUGIN, error) &&
        read_plugins(roster, plugins, trail, error);
    trail->depth = 0;
    return loaded;
}

static bool stock_shop(const Roster *roster, Prospects *prospects, Error *error) {
    for (const Prospects *shop = roster->prospects; shop < roster->prospects + roster->count;
         shop++) {
        if (prospects->ware_count + shop->ware_count > MAX_WARES) {
            return fail(error, "the shop would have more than %d items", MAX_WARES);
        }
        memcpy(prospects->wares + prospects->ware_count, shop->wares,
               shop->ware_count * sizeof(DefId));
        prospects->ware_count += shop->ware_count;
        if (prospects->omen_count + shop->omen_count > MAX_OMENS) {
            return fail(error, "the siege would have more than %d omens", MAX_OMENS);
        }
        memcpy(prospects->omens + prospects->omen_count, shop->omens,
               shop->omen_count * sizeof(DefId));
        prospects->omen_count += shop->omen_count;
    }
    return true;
}

bool roster_prospects(const Roster *roster, uint32_t place, DefId category, Prospects *prospects,
                      Error *error) {
    const Offer *offer = &roster->offers[place];
    *prospects = roster->prospects[place];
    prospects->hero_type = offer->unit;
    prospects->builds = offer->builds;
    prospects->mixes = offer->mixes;
    for (uint32_t i = 0; i < CINDER_MAX_GAINS; i++) {
        prospects->unit_flags |= flags_for_stat(prospects->per_point.items[i].stat) |
                                 flags_for_stat(prospects->per_level.items[i].stat);
    }

    /* A hero that starts with what is not its own, as a builder does, has that page alone. */
    prospects->page_count = 1;
    prospects->pages[0] = category;
    for (uint32_t i = 0; i < offer->category_count; i++) {
        if (offer->categories[i] == category) {
            prospects->page_count = offer->category_count;
            memcpy(prospects->pages, offer->categories, sizeof prospects->pages);
        }
    }
    return stock_shop(roster, prospects, error);
}

void roster_destroy(Roster *roster) {
    registry_destroy(roster->registry);
}
