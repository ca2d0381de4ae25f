#include "front/scenes/atlas.h"

#include <string.h>
#include <strings.h>

#include "content/asset.h"
#include "front/ui/forecast.h"
#include "match/map_list.h"
#include "match/siege.h"
#include "protocol/ids.h"

#define PLAIN_PAINTING "vale"

static void add_site(Sites *sites, const char *id, int page, const CatalogueEntry *plugin) {
    Site site = {.page = page, .plugin = plugin, .painting = PLAIN_PAINTING};
    text_copy(site.id, sizeof site.id, id);
    LIST_PUSH(*sites, site);
}

Sites atlas_list(const Game *game) {
    Sites sites = {0};
    for (int leg = 0; leg < game->campaign.count; leg++) {
        add_site(&sites, game->campaign.legs[leg].map, 0, NULL);
    }
    int place = SITES_ON_A_PAGE;
    for (uint32_t i = 0; i < game->catalogue->entries.count; i++) {
        const CatalogueEntry *plugin = &game->catalogue->entries.items[i];
        ListedMaps maps;
        Error ignored; /* the catalogue has refused a plugin that would fail */
        if (plugin->description && plugin->manifest.kind == PLUGIN_MAPS &&
            maps_of_plugin(plugin, &maps, &ignored)) {
            for (uint32_t k = 0; k < maps.count; k++) {
                add_site(&sites, maps.items[k].id, place++ / SITES_ON_A_PAGE, plugin);
            }
            free(maps.items);
        }
    }
    return sites;
}

static const CatalogueEntry *last_boss(const Catalogue *catalogue, const Battlefield *field) {
    for (uint32_t i = field->group_count; i-- > 0;) {
        const char *unit = field->groups[i].unit;
        const CatalogueEntry *plugin = catalogue_find(catalogue, plugin_of_id(unit).text);
        if (plugin && plugin->manifest.kind == PLUGIN_BOSS) {
            return plugin;
        }
    }
    return NULL;
}

static void survey(const Game *game, Site *site) {
    Map map;
    Error error;
    site->is_surveyed = true;
    if (!map_open(game->catalogue, site->id, &map, &error)) {
        site->name = words("%s", short_id(site->id));
        text_make_printable(error.text, sizeof error.text);
        site->weather = words("%s", error.text);
        return;
    }
    site->name = words("%s", map.name);
    site->about = words("%s", map.about);
    site->sky = sky_name(map.battlefield->climate.sky);
    site->weather = words_for_weather(map.battlefield, game->difficulty);
    site->waves = map.battlefield->wave_count;
    site->boss = last_boss(game->catalogue, map.battlefield);
    if (!siege_has_attackers(game->catalogue, map.battlefield, &error)) {
        error_set(&site->lack, tr("It cannot be played: %s."), error.text);
    }
    map_free(&map);
}

static void survey_leg(const Game *game, Sites *sites, int leg) {
    Site *site = &sites->items[leg];
    if (!site->is_surveyed) {
        survey(game, site);
        site->painting = game->campaign.legs[leg].painting;
        site->about = words("%s", tr(game->campaign.legs[leg].about));
    }
}

/* A plugin's map borrows the painting of the campaign's that has the same boss, who is in it. */
static void survey_guest(const Game *game, Sites *sites, Site *site) {
    survey(game, site);
    for (int leg = 0; site->boss && leg < game->campaign.count; leg++) {
        survey_leg(game, sites, leg);
        if (sites->items[leg].boss == site->boss) {
            site->painting = sites->items[leg].painting;
        }
    }
}

const Site *atlas_site(const Game *game, Sites *sites, int index) {
    Site *site = &sites->items[index];
    if (!site->plugin) {
        survey_leg(game, sites, index);
    } else if (!site->is_surveyed) {
        survey_guest(game, sites, site);
    }
    return site;
}

int atlas_find(const Sites *sites, const char *id) {
    for (uint32_t i = 0; id && i < sites->count; i++) {
        if (strcasecmp(sites->items[i].id, id) == 0) {
            return (int)i;
        }
    }
    return -1;
}
