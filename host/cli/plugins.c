#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "cli/options.h"
#include "cli/verb.h"
#include "protocol/names.h"

static const char HELP[] =
    "Usage: cinder plugins list [OPTION...]\n"
    "\n"
    "Lists every plugin that is installed, and for each one that is refused, the reason.\n"
    "\n"
    "  --json             print an array of id, kind, version, status, reason and more\n" PLUGIN_OPTIONS_HELP;

static const char *kind_of(const CatalogueEntry *entry) {
    PluginKind kind = entry->manifest.kind;
    return kind < PLUGIN_KIND_COUNT ? plugin_kind_names[kind] : "unknown";
}

static const char *version_text_of(const CatalogueEntry *entry) {
    return entry->manifest.version[0] != '\0' ? entry->manifest.version : "unknown";
}

static const char *status_of(const CatalogueEntry *entry) {
    return entry->description ? "ok" : "refused";
}

static json_t *entry_as_json(const CatalogueEntry *entry) {
    const Manifest *manifest = &entry->manifest;
    Path folder = entry->folder;
    text_make_printable(folder.text, sizeof folder.text);
    return json_pack("{ss ss ss ss ss? ss ss ss sb ss}", "id", manifest->id, "kind", kind_of(entry),
                     "version", version_text_of(entry), "status", status_of(entry), "reason",
                     entry->description ? NULL : entry->refusal.text, "name", manifest->name,
                     "author", manifest->author, "licence", manifest->licence, "bundled",
                     entry->origin == FROM_THE_GAME, "folder", folder.text);
}

static void list_as_json(const Catalogue *catalogue) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        json_array_append_new(list, entry_as_json(&catalogue->entries.items[i]));
    }
    print_json(list);
}

static void list_as_table(const Catalogue *catalogue) {
    int id_width = (int)strlen("ID");
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        id_width = max_int(id_width, (int)strlen(catalogue->entries.items[i].manifest.id));
    }
    printf("%-*s  %-7s  %-8s  %s\n", id_width, "ID", "KIND", "VERSION", "STATUS");
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        printf("%-*s  %-7s  %-8s  %s%s%s\n", id_width, entry->manifest.id, kind_of(entry),
               version_text_of(entry), status_of(entry), entry->description ? "" : ": ",
               entry->refusal.text);
    }
}

static Status run(Arguments *arguments, Error *error) {
    PluginFolders folders;
    CatalogueOptions options = take_plugin_options(arguments, &folders);
    bool json = arguments_flag(arguments, "--json");
    const char *action = arguments_word(arguments);
    if (!action || !text_equal(action, "list")) {
        arguments_reject(arguments, "expected `cinder plugins list`");
    }
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    Places places;
    if (!places_find(&places, error)) {
        return STATUS_FAILED;
    }
    Catalogue *catalogue = catalogue_scan(&places, &options);
    if (json) {
        list_as_json(catalogue);
    } else {
        list_as_table(catalogue);
    }
    catalogue_free(catalogue);
    return STATUS_DONE;
}

const Verb plugins_verb = {"plugins", "list the plugins, and why any is refused", HELP, run};
