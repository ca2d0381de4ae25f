/* Maps, tilesets and waves, and whether all that they name is there. */

#include "content/map_survey.h"
#include "protocol/ids.h"
#include "tools/check/judges.h"

static void check_unit(const Catalogue *catalogue, const char *unit, Findings *reasons,
                       Findings *lacks) {
    PluginId id = plugin_of_id(unit);
    if (text_equal(id.text, GAME_ID)) {
        return;
    }
    Error error;
    const CatalogueEntry *plugin = catalogue_require(catalogue, id.text, &error);
    if (!plugin) {
        findings_add(lacks, "its waves send %s, but %s", unit, error.text);
    } else if (!description_find_unit(plugin->description, unit)) {
        findings_add(reasons, "its waves send %s, but the plugin %s has no such unit", unit,
                     id.text);
    }
}

static void check_units(const CheckOptions *options, const Battlefield *field, Verdict *verdict) {
    if (field->group_count == 0) {
        return;
    }
    Catalogue *catalogue = catalogue_scan(&options->places, &options->catalogue);
    Findings *lacks = excusable_findings(options, verdict);
    for (uint32_t i = 0; i < field->group_count; i++) {
        if (is_full_id(field->groups[i].unit)) {
            check_unit(catalogue, field->groups[i].unit, &verdict->reasons, lacks);
        }
    }
    for (uint32_t i = 0; i < field->shop_count; i++) {
        Error error;
        if (!catalogue_require(catalogue, field->shops[i], &error)) {
            findings_add(lacks, "its shop is stocked by %s, but %s", field->shops[i], error.text);
        }
    }
    catalogue_free(catalogue);
}

static void check_picture(const CheckOptions *options, const Tileset *set, Findings *reasons) {
    Error error;
    if (!set->picture.encoded.data) {
        findings_add(reasons, "a tileset lacks its picture: %s", set->problem.text);
    } else if (!options->decodes(&set->picture, &error)) {
        findings_add(reasons, "the tileset whose first tile is %u: %s", set->first_id, error.text);
    }
}

static void check_pictures(const CheckOptions *options, const Map *map, Findings *reasons) {
    int32_t pixels = 0;
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        const Tileset *set = &map->tilesets.items[i];
        pixels += set->picture.width * set->picture.height;
        if (pixels > MAX_TILESET_PIXELS) {
            findings_add(reasons, "a map's tilesets may hold %d pixels in all", MAX_TILESET_PIXELS);
            return;
        }
        check_picture(options, set, reasons);
    }
}

static void check_look(const char *assets, const Map *map, const char *look, Findings *warnings) {
    if (!warnings->has_more && !map_prop_folder(&map->home, look) && !has_look(assets, look)) {
        Error advice = {"the game's props are listed in docs/art.md"};
        if (map->home.text[0]) {
            advice = missing_look_advice(map->home.text, assets, look, true);
        }
        findings_add(warnings, "there is no prop \"%s\", so a stand-in is drawn; %s", look,
                     advice.text);
    }
}

static void check_scenery(const CheckOptions *options, const Map *map, Findings *warnings) {
    const char *assets = options->places.assets.text;
    for (uint32_t i = 0; i < map->props.count; i++) {
        check_look(assets, map, map->props.items[i].look, warnings);
    }
    for (uint32_t i = 0; i < map->groves.count; i++) {
        const Grove *grove = &map->groves.items[i];
        for (uint32_t k = 0; k < grove->kinds.count; k++) {
            check_look(assets, map, grove->kinds.items[k].look, warnings);
        }
    }
    if (!text_equal(map->music, "") && !map_music_folder(map) &&
        !asset_exists(assets, "music", map->music, "mid")) {
        findings_add(warnings, "the game has no music \"%s\"", map->music);
    }
}

static void describe_map(const Map *map, const MapSurvey *survey, Judgement *judgement) {
    const Battlefield *field = map->battlefield;
    json_t *facts = json_pack("{ss}", "kind", "map");
    if (!survey->infinite) {
        json_object_set_new(facts, "width", json_integer(survey->width));
        json_object_set_new(facts, "height", json_integer(survey->height));
    }
    json_object_update_new(facts, json_pack("{sI sI sb si si}", "tiles", (json_int_t)survey->tiles,
                                            "objects", (json_int_t)survey->objects, "infinite",
                                            survey->infinite, "lanes", (int)field->lane_count,
                                            "waves", (int)field->wave_count));
    judgement->facts = facts;
    error_set(&judgement->summary, "%s %d by %d cells, with %s, %s, %s and %s",
              survey->infinite ? "an infinite map, painted over" : "a map of", survey->width,
              survey->height, counted(survey->tiles, "tile").text,
              counted(survey->objects, "object").text, counted(field->lane_count, "lane").text,
              counted(field->wave_count, "wave").text);
}

bool judge_map(const CheckOptions *options, const char *path, Judgement *judgement, Error *error) {
    Map map;
    MapSurvey survey;
    if (!map_survey(path, &map, &survey, error)) {
        return false;
    }
    judgement->verdict = survey.verdict;
    check_pictures(options, &map, &judgement->verdict.reasons);
    check_units(options, map.battlefield, &judgement->verdict);
    check_scenery(options, &map, &judgement->verdict.warnings);
    describe_map(&map, &survey, judgement);
    map_free(&map);
    return true;
}

bool judge_tileset(const CheckOptions *options, const char *path, Judgement *judgement,
                   Error *error) {
    Tileset set;
    if (!tileset_survey(path, &set, &judgement->verdict.warnings, error)) {
        return false;
    }
    bool is_collection = set.columns == 0;
    judgement->facts = json_pack("{ss si sb}", "kind", "tileset", "tiles", set.tile_count,
                                 "collection", is_collection);
    if (is_collection) {
        error_set(&judgement->summary, "a collection of images, for placing objects");
        return true;
    }
    error_set(&judgement->summary, "a tileset of %s, each %d by %d pixels",
              counted((size_t)set.tile_count, "tile").text, set.tile_width, set.tile_height);
    set.first_id = 1;
    check_picture(options, &set, &judgement->verdict.reasons);
    free(set.picture.encoded.data);
    return true;
}

bool judge_waves(const CheckOptions *options, const char *path, Judgement *judgement,
                 Error *error) {
    Battlefield *field = memory_new(1, sizeof *field);
    bool read = waves_read(path, NULL, field, error);
    if (read) {
        size_t units = 0;
        for (uint32_t i = 0; i < field->group_count; i++) {
            units += (size_t)field->groups[i].count;
        }
        judgement->facts = json_pack("{ss si sI}", "kind", "waves", "waves", (int)field->wave_count,
                                     "units", (json_int_t)units);
        error_set(&judgement->summary, "%s, of %s in all", counted(field->wave_count, "wave").text,
                  counted(units, "unit").text);
        check_units(options, field, &judgement->verdict);
    }
    free(field);
    return read;
}
