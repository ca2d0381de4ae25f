#include "tools/words/template.h"

#include <string.h>

#include "base/sort.h"
#include "match/map_list.h"
#include "match/plugin_sources.h"
#include "protocol/ids.h"

#define MAX_NOTES 400 /* bytes, past which a text gains no more */

static Wanted *find_or_add(Template *template, const char *text) {
    Translation wanted = {.phrase.english = text};
    for (uint32_t i = 0; i < template->texts.count; i++) {
        if (phrase_compare(&template->texts.items[i].translation.phrase, &wanted.phrase) == 0) {
            return &template->texts.items[i];
        }
    }
    LIST_PUSH(template->texts, (Wanted){translation_copy(&wanted), memory_new(1, 1), MAX_PO_TEXT});
    return &template->texts.items[template->texts.count - 1];
}

void template_add(Template *template, const char *text, size_t room, const char *note) {
    if (text[0] == '\0') {
        return;
    }
    Wanted *wanted = find_or_add(template, text);
    wanted->room = room < wanted->room ? room : wanted->room;
    char *line = text_print("#. %s", note);
    text_make_printable(line, strlen(line) + 1);
    if (!strstr(wanted->notes, line) && strlen(wanted->notes) < MAX_NOTES) {
        char *notes = text_print("%s%s\n", wanted->notes, line);
        free(wanted->notes);
        wanted->notes = notes;
    }
    free(line);
}

bool template_add_map(Template *template, const char *path, Error *error) {
    Map map;
    if (!map_read(path, &map, error)) {
        return false;
    }
    template_add(template, map.written_name, sizeof map.name, "The name of a map");
    template_add(template, map.written_about, sizeof map.about, "What the menu says of a map");
    map_free(&map);
    return true;
}

void template_free(Template *template) {
    for (uint32_t i = 0; i < template->texts.count; i++) {
        translation_free(&template->texts.items[i].translation);
        free(template->texts.items[i].notes);
    }
    free(template->texts.items);
}

Speaker template_speaker(const Template *template) {
    return template->plugin[0] != '\0' ? SPOKEN_BY_PLUGIN : SPOKEN_BY_GAME;
}

bool template_read(const char *path, Template *template, Error *error) {
    *template = (Template){0};
    PoFile file;
    if (!po_read(path, &file, error)) {
        return false;
    }
    PoField plugin = po_field(&file, PO_PLUGIN);
    text_copy(template->plugin, sizeof template->plugin, plugin.text);
    for (uint32_t i = 0; i < file.entries.count; i++) {
        const PoEntry *entry = &file.entries.items[i];
        if (!entry->is_obsolete) {
            Translation bare = {.phrase = entry->translation.phrase};
            char *notes = text_print("%s", entry->notes ? entry->notes : "");
            LIST_PUSH(template->texts, (Wanted){translation_copy(&bare), notes, MAX_PO_TEXT});
        }
    }
    po_free(&file);
    return true;
}

static const char *kind_word(CinderDefKind kind) {
    static const char *const words[] = {
        [CINDER_DEF_UNIT] = "unit", [CINDER_DEF_SKILL] = "skill",       [CINDER_DEF_BUFF] = "buff",
        [CINDER_DEF_STAT] = "stat", [CINDER_DEF_CATEGORY] = "category", [CINDER_DEF_ITEM] = "item",
        [CINDER_DEF_OMEN] = "omen"};
    return kind < COUNT_OF(words) ? words[kind] : NULL;
}

/* One with no name goes by its id, which is no word. */
static void add_definition(Template *template, const DefinitionInfo *definition) {
    const char *kind = kind_word(definition->kind);
    const char *id = short_id(definition->id);
    if (definition->plugin == GAME_PLUGIN || !kind) {
        return;
    }
    char note[2 * ID_SIZE];
    if (!text_equal(definition->name, id)) {
        text_format(note, sizeof note, "The name of the %s %s", kind, id);
        template_add(template, definition->name, sizeof definition->name, note);
    }
    text_format(note, sizeof note, "The description of the %s %s", kind, id);
    template_add(template, definition->description, sizeof definition->description, note);
}

static bool add_maps(Template *template, const CatalogueEntry *plugin, Error *error) {
    ListedMaps maps;
    bool is_read = maps_of_plugin(plugin, &maps, error);
    for (uint32_t i = 0; is_read && i < maps.count; i++) {
        is_read = template_add_map(template, maps.items[i].file.text, error);
    }
    free(maps.items);
    return is_read;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool add_refusals(Template *template, const char *folder, Error *error) {
    Names sources = plugin_sources(folder, "src");
    char **spare = memory_new(sources.count, sizeof *spare);
    sort_stable(sources.items, spare, sources.count, sizeof *spare, compare_paths);
    free(spare);
    bool is_read = true;
    for (uint32_t i = 0; is_read && i < sources.count; i++) {
        is_read = template_add_marked(template, sources.items[i], error);
    }
    names_free(&sources);
    return is_read;
}

bool template_of_plugin(const CatalogueEntry *plugin, const char *folder, Template *template,
                        Error *error) {
    *template = (Template){0};
    const Manifest *manifest = &plugin->manifest;
    text_copy(template->plugin, sizeof template->plugin, manifest->id);
    template_add(template, manifest->name, sizeof manifest->name, "The name of the plugin");
    for (uint32_t i = 1; i < plugin->description->definition_count; i++) {
        add_definition(template, &plugin->description->definitions[i]);
    }
    return manifest->kind == PLUGIN_MAPS ? add_maps(template, plugin, error)
                                         : add_refusals(template, folder, error);
}
