#include "match/practice.h"

#include <string.h>

#include "match/map_list.h"
#include "protocol/ids.h"

#define SHORT_WAIT (2 * CINDER_TICKS_PER_SECOND)
#define MOST_FOR_ONE 3 /* weak minions in place of a strong one */

/* NULL for a unit that no usable plugin has. */
static const DefinitionInfo *find_unit(const Catalogue *catalogue, const char *unit) {
    const CatalogueEntry *plugin = catalogue_find(catalogue, plugin_of_id(unit).text);
    return plugin ? description_find_unit(plugin->description, unit) : NULL;
}

static bool is_boss(const DefinitionInfo *unit) {
    return unit && unit->flags & CINDER_BOSS;
}

/* The game's own come first, so that what is installed changes no result. */
static const char *find_hero(const Catalogue *catalogue, bool builds) {
    const CatalogueEntry *found = NULL;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        bool fits = entry->description && entry->manifest.kind == PLUGIN_HERO &&
                    (bool)entry->description->offers[0].builds == builds;
        if (fits &&
            (!found || (found->origin != FROM_THE_GAME && entry->origin == FROM_THE_GAME))) {
            found = entry;
        }
    }
    return found ? found->manifest.id : NULL;
}

/* Puts it at the end of a wave, or in place of the very last group if there is no room. */
static void add_group(Battlefield *field, uint32_t wave, const char *unit) {
    WaveGroup group = {.count = 1, .strength = 1};
    text_copy(group.unit, sizeof group.unit, unit);
    if (field->group_count == MAX_WAVE_GROUPS) {
        field->groups[MAX_WAVE_GROUPS - 1] = group;
        return;
    }
    uint32_t place = field->waves[wave].first_group + field->waves[wave].group_count++;
    memmove(&field->groups[place + 1], &field->groups[place],
            (field->group_count++ - place) * sizeof group);
    field->groups[place] = group;
    for (uint32_t later = wave + 1; later < field->wave_count; later++) {
        field->waves[later].first_group++;
    }
}

static void send_boss(const Catalogue *catalogue, const Description *description, Pace pace,
                      Battlefield *field) {
    const char *boss = description->definitions[description->offers[0].unit].id;
    bool is_sent = false;
    for (uint32_t i = 0; i < field->group_count; i++) {
        WaveGroup *group = &field->groups[i];
        if (is_boss(find_unit(catalogue, group->unit))) {
            text_copy(group->unit, sizeof group->unit, boss);
            is_sent = true;
        }
    }
    if (pace == PACE_AT_ONCE || !is_sent) {
        add_group(field, pace == PACE_AT_ONCE ? 0 : field->wave_count - 1, boss);
    }
}

/* The group keeps about as much health as it had, and takes as long to come. */
static void replace_minions(WaveGroup *group, const DefinitionInfo *old,
                            const DefinitionInfo *new) {
    float ratio = old ? min_float(old->health / max_float(new->health, 1), MOST_FOR_ONE) : 1;
    int32_t count = (int32_t)clamp_float((float)group->count * ratio + 0.5f, 1, MAX_GROUP_COUNT);
    group->gap = (int32_t)((int64_t)group->gap * (group->count - 1) / max_int(count - 1, 1));
    group->count = count;
    text_copy(group->unit, sizeof group->unit, new->id);
}

static void send_horde(const Catalogue *catalogue, const Description *description, Pace pace,
                       Battlefield *field) {
    LIST(uint32_t) minions = {0};
    for (uint32_t i = 1; i < description->definition_count; i++) {
        if (description->definitions[i].is_offered) {
            LIST_PUSH(minions, i);
        }
    }
    for (uint32_t i = 0; i < field->group_count && minions.count > 0; i++) {
        const DefinitionInfo *old = find_unit(catalogue, field->groups[i].unit);
        if (!is_boss(old)) {
            replace_minions(&field->groups[i], old,
                            &description->definitions[minions.items[i % minions.count]]);
        }
    }
    for (uint32_t i = field->waves[0].group_count; pace == PACE_AT_ONCE && i < minions.count; i++) {
        add_group(field, 0, description->definitions[minions.items[i]].id);
    }
    free(minions.items);
}

static void stock_shop(const char *id, Battlefield *field) {
    for (uint32_t i = 0; i < field->shop_count; i++) {
        if (text_equal(field->shops[i], id)) {
            return;
        }
    }
    field->shop_count += field->shop_count < MAX_SHOPS;
    text_copy(field->shops[field->shop_count - 1], ID_SIZE, id);
}

/* Returns whether the plugin's kind calls for a change. */
static bool change_waves(const Catalogue *catalogue, const CatalogueEntry *plugin, Pace pace,
                         Battlefield *field) {
    PluginKind kind = plugin->manifest.kind;
    if (kind == PLUGIN_ITEMS) {
        field->shop_count = pace == PACE_AT_ONCE ? 0 : field->shop_count;
        stock_shop(plugin->manifest.id, field);
        return true;
    }
    if ((kind != PLUGIN_BOSS && kind != PLUGIN_HORDE) || field->wave_count == 0) {
        return false;
    }
    if (kind == PLUGIN_BOSS) {
        send_boss(catalogue, plugin->description, pace, field);
    } else {
        send_horde(catalogue, plugin->description, pace, field);
    }
    if (pace == PACE_AT_ONCE) {
        field->waves[0].lead_in = SHORT_WAIT;
    }
    return true;
}

bool practice_prepare(const Catalogue *catalogue, const CatalogueEntry *plugin, Pace pace,
                      MatchOptions *options, Map *map, Error *error) {
    PluginKind kind = plugin->manifest.kind;
    if (kind == PLUGIN_HERO) {
        options->hero = plugin->manifest.id;
    } else if (!options->hero) {
        options->hero = find_hero(catalogue, kind == PLUGIN_TOWERS);
    }
    if (kind == PLUGIN_TOWERS) {
        options->category = plugin->manifest.id;
    }
    if (kind == PLUGIN_MAPS && !options->map) {
        options->map = plugin->manifest.id;
    }
    if (!map_open(catalogue, options->map, map, error)) {
        return false;
    }
    map->id[0] = '\0'; /* so that it earns no stars */
    if (change_waves(catalogue, plugin, pace, map->battlefield)) {
        map->file.text[0] = '\0';
        map->waves_file.text[0] = '\0';
    }
    return true;
}
