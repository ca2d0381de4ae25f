/* Every asset that a plugin holds, and each that its definitions name. */
#include <string.h>

#include "match/map_list.h"
#include "protocol/ids.h"
#include "tools/check/judges.h"

/* A folder of assets, each of them NAME.EXTENSION. */
typedef struct Shelf {
    const char *name, *extension;
    Judge judge;
    bool holds_more; /* files that the assets name */
} Shelf;

static const Shelf shelves[] = {
    {"art", ".json", judge_sheet, true},
    {"particles", ".json", judge_emitters, false},
    {"sounds", ".json", judge_patches, false},
    {"music", ".mid", judge_music, false},
};

typedef struct Inspection {
    const CheckOptions *options;
    const char *folder;
    Verdict *verdict;
    size_t assets;
} Inspection;

static void pass_on(Findings *to, const Findings *from, const char *file) {
    for (uint32_t i = 0; i < from->list.count; i++) {
        findings_add(to, "%s: %s", file, from->list.items[i].text);
    }
}

/* `file` is its path within the plugin. */
static void inspect_file(Inspection *inspection, Judge judge, const char *file) {
    Verdict *verdict = inspection->verdict;
    Path path = path_join(inspection->folder, file);
    inspection->assets++;
    Judgement asset = {0};
    Error error;
    if (!asset_is_inside(inspection->folder, path.text, &error) ||
        !judge(inspection->options, path.text, &asset, &error)) {
        findings_add(&verdict->reasons, "%s", error.text);
    }
    pass_on(&verdict->reasons, &asset.verdict.reasons, file);
    pass_on(&verdict->warnings, &asset.verdict.warnings, file);
    judgement_free(&asset);
}

static void inspect_maps(Inspection *inspection, const CatalogueEntry *plugin) {
    ListedMaps maps;
    Error ignored; /* the plugin has been refused for it */
    if (!maps_of_plugin(plugin, &maps, &ignored)) {
        return;
    }
    for (uint32_t i = 0; i < maps.count; i++) {
        const char *name = short_id(maps.items[i].id);
        Path file;
        text_format(file.text, sizeof file.text, MAPS_FOLDER "/%s/%s.tmj", name, name);
        inspect_file(inspection, judge_map, file.text);
    }
    free(maps.items);
}

static void inspect_asset(Inspection *inspection, const Shelf *shelf, const char *name) {
    Verdict *verdict = inspection->verdict;
    Path file = path_join(shelf->name, name);
    char stem[ID_SIZE];
    if (!asset_stem(name, shelf->extension, stem, sizeof stem)) {
        if (!shelf->holds_more || strstr(name, shelf->extension)) {
            findings_add(&verdict->warnings,
                         "%s is not used: the game looks only for NAME%s, in lower-case letters, "
                         "digits and hyphens",
                         file.text, shelf->extension);
        }
        return;
    }
    inspect_file(inspection, shelf->judge, file.text);
}

static void inspect_shelf(Inspection *inspection, const Shelf *shelf) {
    Path folder = path_join(inspection->folder, shelf->name);
    if (!folder_exists(folder.text)) {
        return;
    }
    Names names;
    Error error;
    if (!asset_is_inside(inspection->folder, folder.text, &error) ||
        !folder_list(folder.text, &names, &error)) {
        findings_add(&inspection->verdict->reasons, "%s", error.text);
        return;
    }
    for (uint32_t i = 0; i < names.count; i++) {
        inspect_asset(inspection, shelf, names.items[i]);
    }
    names_free(&names);
}

static void require_look(Inspection *inspection, const DefinitionInfo *definition, const char *role,
                         const char *look, bool particles_will_do) {
    const char *assets = inspection->options->places.assets.text;
    const char *folder = asset_home(inspection->folder, assets, look);
    if (text_equal(look, "") || inspection->verdict->reasons.has_more ||
        (particles_will_do ? has_look(folder, look) : asset_exists(folder, "art", look, "json"))) {
        return;
    }
    findings_add(&inspection->verdict->reasons, "%s names its %s \"%s\", which is not there; %s",
                 definition->id, role, look,
                 missing_look_advice(inspection->folder, assets, look, particles_will_do).text);
}

static bool starts_with_blank(const char *text) {
    for (Blank blank = 0; blank < BLANK_COUNT; blank++) {
        if (text_starts_with(text, blank_mark(blank))) {
            return true;
        }
    }
    return false;
}

static void warn_of_blanks(const DefinitionInfo *definition, Findings *warnings) {
    for (const char *at = strchr(definition->description, '{'); at; at = strchr(at + 1, '{')) {
        int length = 1 + (int)strcspn(at + 1, " {}");
        if (at[length] == '}' && (definition->kind != CINDER_DEF_SKILL || !starts_with_blank(at))) {
            findings_add(warnings,
                         "players would read \"%.*s}\" in the description of %s: the game fills in "
                         "only a skill's %s, %s, %s and %s",
                         length, at, definition->id, blank_mark(BLANK_DAMAGE),
                         blank_mark(BLANK_RANGE), blank_mark(BLANK_RADIUS),
                         blank_mark(BLANK_DURATION));
        }
    }
}

/* Returns how many are the plugin's own. */
static size_t inspect_definitions(Inspection *inspection, const Description *description) {
    size_t count = 0;
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *definition = &description->definitions[i];
        if (definition->plugin != GAME_PLUGIN) {
            count++;
            require_look(inspection, definition, "look", definition->look,
                         definition->kind != CINDER_DEF_UNIT);
            require_look(inspection, definition, "impact", definition->impact_look, true);
            require_look(inspection, definition, "form", definition->form, false);
            require_look(inspection, definition, "icon", definition->icon, false);
            warn_of_blanks(definition, &inspection->verdict->warnings);
        }
    }
    return count;
}

Inventory judge_assets(const CheckOptions *options, const CatalogueEntry *plugin,
                       Verdict *verdict) {
    Inspection inspection = {options, plugin->folder.text, verdict, 0};
    size_t definitions = 0;
    if (plugin->manifest.kind == PLUGIN_MAPS) {
        inspect_maps(&inspection, plugin);
    } else if (plugin->description) {
        definitions = inspect_definitions(&inspection, plugin->description);
        warn_of_strays(options, plugin, &verdict->warnings);
    }
    for (size_t i = 0; i < COUNT_OF(shelves); i++) {
        inspect_shelf(&inspection, &shelves[i]);
    }
    return (Inventory){definitions, inspection.assets};
}
