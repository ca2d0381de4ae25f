/* A plugin's folder: its manifest, whether it loads, and every asset that it holds or names. */
#include <string.h>

#include "protocol/names.h"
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

static void inspect_asset(Inspection *inspection, const Shelf *shelf, const char *name) {
    Verdict *verdict = inspection->verdict;
    Path file = path_join(shelf->name, name);
    Path path = path_join(inspection->folder, file.text);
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
    inspection->assets++;
    Judgement asset = {0};
    Error error;
    if (!asset_is_inside(inspection->folder, path.text, &error) ||
        !shelf->judge(inspection->options, path.text, &asset, &error)) {
        findings_add(&verdict->reasons, "%s", error.text);
    }
    pass_on(&verdict->reasons, &asset.verdict.reasons, file.text);
    pass_on(&verdict->warnings, &asset.verdict.warnings, file.text);
    judgement_free(&asset);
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
    const char *folder =
        asset_home(inspection->folder, inspection->options->places.assets.text, look);
    if (text_equal(look, "") ||
        (particles_will_do ? has_look(folder, look) : asset_exists(folder, "art", look, "json"))) {
        return;
    }
    findings_add(&inspection->verdict->reasons,
                 "%s names its %s, and there is no %s.json in art/%s", definition->id, role, look,
                 particles_will_do ? " or particles/" : "");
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
        }
    }
    return count;
}

/* The plugin in `folder` is judged as if it were the only one with its id. */
static Catalogue *scan_with(const CheckOptions *options, const char *folder) {
    CatalogueOptions wanted = options->catalogue;
    wanted.foremost = folder;
    return catalogue_scan(&options->places, &wanted);
}

static const CatalogueEntry *entry_in(const Catalogue *catalogue, const char *folder) {
    const CatalogueEntry *entry = catalogue->entries.items;
    while (!text_equal(entry->folder.text, folder)) {
        entry++;
    }
    return entry;
}

static void warn_of_namesakes(const Catalogue *catalogue, const CatalogueEntry *plugin,
                              Findings *warnings) {
    Path manifest = path_join(plugin->folder.text, MANIFEST_FILE);
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *other = &catalogue->entries.items[i];
        if (text_equal(other->manifest.id, plugin->manifest.id) && other->origin == FROM_THE_GAME &&
            !folder_holds(other->folder.text, manifest.text)) {
            findings_add(warnings, "the game has a plugin %s of its own, which it uses instead",
                         plugin->manifest.id);
        }
    }
}

static void describe(const Manifest *manifest, size_t definitions, size_t assets,
                     Judgement *judgement) {
    const char *kind =
        manifest->kind < PLUGIN_KIND_COUNT ? plugin_kind_names[manifest->kind] : "unknown";
    const char *version = text_equal(manifest->version, "") ? "unknown" : manifest->version;
    judgement->is_plugin = true;
    judgement->facts = json_pack("{ss ss ss ss sI sI}", "kind", "plugin", "id", manifest->id,
                                 "plugin_kind", kind, "version", version, "definitions",
                                 (json_int_t)definitions, "assets", (json_int_t)assets);
    error_set(&judgement->summary, "the plugin %s (%s, version %s), with %s and %s", manifest->id,
              kind, version, counted(definitions, "definition").text,
              counted(assets, "asset").text);
}

bool judge_plugin(const CheckOptions *options, const char *path, Judgement *judgement,
                  Error *error) {
    Path folder = path_folder(path);
    if (folder_exists(path)) {
        text_copy(folder.text, sizeof folder.text, path);
    } else if (!text_equal(path_name(path), MANIFEST_FILE)) {
        return fail(error, "%s: if it is a plugin's manifest, call it " MANIFEST_FILE, path);
    }
    if (!file_exists(path_join(folder.text, MANIFEST_FILE).text)) {
        return fail(error, "%s: not a plugin: the folder has no " MANIFEST_FILE, path);
    }
    Inspection inspection = {options, folder.text, &judgement->verdict, 0};
    Catalogue *catalogue = scan_with(options, folder.text);
    const CatalogueEntry *plugin = entry_in(catalogue, folder.text);
    size_t definitions = 0;
    if (plugin->description) {
        definitions = inspect_definitions(&inspection, plugin->description);
        warn_of_strays(options, plugin, &judgement->verdict.warnings);
    } else {
        findings_add(&judgement->verdict.reasons, "%s", plugin->refusal.text);
    }
    warn_of_namesakes(catalogue, plugin, &judgement->verdict.warnings);
    for (size_t i = 0; i < COUNT_OF(shelves); i++) {
        inspect_shelf(&inspection, &shelves[i]);
    }
    describe(&plugin->manifest, definitions, inspection.assets, judgement);
    catalogue_free(catalogue);
    return true;
}
