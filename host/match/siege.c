#include "match/siege.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "content/choice.h"
#include "match/map_list.h"
#include "protocol/ids.h"

typedef LIST(const char *) Words;

/* Frees the list. */
static bool choose(Words *words, const char *wanted, size_t *index, Error *error) {
    bool found = choice_find(words->items, words->count, wanted, index, error);
    free(words->items);
    return found;
}

static bool is_usable_hero(const CatalogueEntry *entry) {
    return entry->description && entry->manifest.kind == PLUGIN_HERO;
}

/* A plugin whose manifest is broken goes by its folder's name, so any of these may be the one. */
static void append_refusals(const Catalogue *catalogue, Error *error) {
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        if (entry->status == PLUGIN_BROKEN) {
            error_set(error, tr("%s. The plugin %s is refused: %s"), error->text,
                      entry->manifest.id, entry->refusal.text);
        }
    }
}

static void explain_missing_hero(const Catalogue *catalogue, const char *wanted, Error *error) {
    Words heroes = {0};
    const CatalogueEntry *refused = NULL;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        if (is_usable_hero(entry)) {
            LIST_PUSH(heroes, entry->manifest.id);
        } else if (!refused && !entry->description && strcasecmp(entry->manifest.id, wanted) == 0) {
            refused = entry;
        }
    }
    size_t unused = 0;
    choose(&heroes, wanted, &unused, error);
    error_prefix(error, "hero");
    if (refused) {
        error_set(error, tr("the hero %s is %s: %s"), refused->manifest.id,
                  plugin_status_word(refused->status), refused->refusal.text);
    } else {
        append_refusals(catalogue, error);
    }
}

static const CatalogueEntry *find_hero(const Catalogue *catalogue, const char *wanted,
                                       Error *error) {
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        if (is_usable_hero(entry) && (!wanted || strcasecmp(entry->manifest.id, wanted) == 0)) {
            return entry;
        }
    }
    if (wanted) {
        explain_missing_hero(catalogue, wanted, error);
    } else {
        error_set(error, tr("no usable hero is installed; see `cinder plugins list`"));
    }
    return NULL;
}

static bool add_category(const Catalogue *catalogue, const CatalogueEntry *hero,
                         CategoryChoices choices, const char *wanted, Roster *roster,
                         Error *error) {
    size_t chosen = 0;
    if (wanted) {
        Words ids = {0};
        for (uint32_t i = 0; i < choices.count; i++) {
            LIST_PUSH(ids, choices.items[i].id);
        }
        if (!choose(&ids, wanted, &chosen, error)) {
            return fail_in(error, tr("category of %s"), hero->manifest.id);
        }
    }
    if (choices.count == 0) {
        return !hero->description->offers[0].builds ||
               fail(error, tr("the hero %s builds towers, and no usable tower set is installed"),
                    hero->manifest.id);
    }
    const CategoryChoice *choice = &choices.items[chosen];
    text_copy(roster->setup.category, sizeof roster->setup.category, choice->category->id);
    return roster_require(roster, catalogue, choice->plugin->manifest.id, error);
}

bool siege_add_hero(const Catalogue *catalogue, const MatchOptions *options, Roster *roster,
                    Error *error) {
    const CatalogueEntry *hero = find_hero(catalogue, options->hero, error);
    if (!hero || !roster_require(roster, catalogue, hero->manifest.id, error)) {
        return false;
    }
    text_copy(roster->setup.hero, sizeof roster->setup.hero, hero->manifest.id);
    roster->setup.category[0] = '\0';
    CategoryChoices choices = catalogue_categories(catalogue, hero);
    bool added = add_category(catalogue, hero, choices, options->category, roster, error);
    free(choices.items);
    return added;
}

static bool add_shops(const Catalogue *catalogue, const Battlefield *battlefield, Roster *roster,
                      Error *error) {
    for (uint32_t i = 0; i < battlefield->shop_count; i++) {
        const char *id = battlefield->shops[i];
        if (!roster_require(roster, catalogue, id, error)) {
            return fail(error, tr("its shop is stocked by %s, but %s"), id, error->text);
        }
        if (roster_find(roster, id)->manifest.kind != PLUGIN_ITEMS) {
            return fail(error, tr("its shop is stocked by %s, which is not of the kind \"items\""),
                        id);
        }
    }
    return true;
}

bool siege_add_attackers(const Catalogue *catalogue, const Battlefield *battlefield, Roster *roster,
                         Error *error) {
    for (uint32_t i = 0; i < battlefield->group_count; i++) {
        const char *unit = battlefield->groups[i].unit;
        PluginId plugin = plugin_of_id(unit);
        if (!text_equal(plugin.text, GAME_ID) &&
            !roster_require(roster, catalogue, plugin.text, error)) {
            return fail(error, tr("its waves send %s, but %s"), unit, error->text);
        }
    }
    return add_shops(catalogue, battlefield, roster, error);
}

bool siege_has_attackers(const Catalogue *catalogue, const Battlefield *battlefield, Error *error) {
    Roster *roster = roster_new(false);
    bool has = siege_add_attackers(catalogue, battlefield, roster, error);
    roster_free(roster);
    return has;
}

bool siege_prepare(const Catalogue *catalogue, const MatchOptions *options, Roster *roster,
                   Map *map, Error *error) {
    roster->setup.mode = MODE_SIEGE;
    roster->setup.endless = options->endless;
    roster->setup.is_practice = options->is_practice;
    roster->setup.difficulty = options->difficulty;
    roster->setup.seed = options->seed;
    roster->setup.bot = options->bot;
    for (uint32_t i = 0; i < MAX_SWITCHED_OFF && options->without[i]; i++) {
        text_copy(roster->setup.switched_off[i], FULL_ID_SIZE, options->without[i]);
        roster->setup.switched_off_count = i + 1;
    }

    if (!siege_add_hero(catalogue, options, roster, error)) {
        return false;
    }
    if (map->battlefield) {
        return siege_add_attackers(catalogue, map->battlefield, roster, error);
    }
    if (!map_open(catalogue, options->map, map, error)) {
        return false;
    }
    return siege_add_attackers(catalogue, map->battlefield, roster, error) ||
           fail_in(error, "%s", map->file.text);
}
