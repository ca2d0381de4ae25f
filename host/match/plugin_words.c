#include "match/plugin_words.h"

#include <string.h>

#include "match/languages.h"
#include "protocol/ids.h"

/* What an entry of the catalogue said before it was translated. */
typedef struct EntryWords {
    Phrasebook *phrasebook;
    Description *description;
    char name[SHOWN_NAME_SIZE];
} EntryWords;

static void show(char *shown, size_t size, const char *written, const char *translated) {
    text_copy(shown, size, strlen(translated) < size ? translated : written);
}

void description_translate(Description *shown, const Description *written,
                           Phrasebook *const *phrasebooks) {
    for (uint32_t i = 1; i < written->definition_count; i++) {
        const DefinitionInfo *from = &written->definitions[i];
        DefinitionInfo *to = &shown->definitions[i];
        bool is_games = from->plugin == GAME_PLUGIN;
        const Phrasebook *book = is_games ? NULL : phrasebooks[from->plugin];
        show(to->name, sizeof to->name, from->name,
             is_games ? tr(from->name) : tr_from(book, from->name));
        show(to->description, sizeof to->description, from->description,
             is_games ? tr(from->description) : tr_from(book, from->description));
    }
}

void manifest_translate(Manifest *manifest, const Places *places, const char *folder) {
    const Manifest written = *manifest;
    Phrasebook *book = plugin_phrasebook(places, manifest->id, folder);
    show(manifest->name, sizeof manifest->name, written.name, tr_from(book, written.name));
    phrasebook_free(book);
}

void map_translate(Map *map, const Places *places) {
    bool is_games = map->home.text[0] == '\0';
    Phrasebook *book =
        is_games ? NULL : plugin_phrasebook(places, plugin_of_id(map->id).text, map->home.text);
    show(map->name, sizeof map->name, map->written_name,
         is_games ? tr(map->written_name) : tr_from(book, map->written_name));
    show(map->about, sizeof map->about, map->written_about,
         is_games ? tr(map->written_about) : tr_from(book, map->written_about));
    phrasebook_free(book);
}

static EntryWords *keep_written_words(const Catalogue *catalogue) {
    EntryWords *all = memory_new(catalogue->entries.count, sizeof *all);
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        const Description *description = entry->description;
        text_copy(all[i].name, sizeof all[i].name, entry->manifest.name);
        if (description) {
            all[i].description =
                memory_copy(description, description_size(description->definition_count));
        }
    }
    return all;
}

void catalogue_translate(Catalogue *catalogue) {
    if (catalogue->language == language_changes()) {
        return;
    }
    catalogue->language = language_changes();
    if (!catalogue->words) {
        catalogue->words = keep_written_words(catalogue);
    }
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        CatalogueEntry *entry = &catalogue->entries.items[i];
        Manifest *manifest = &entry->manifest;
        EntryWords *words = &catalogue->words[i];
        phrasebook_free(words->phrasebook);
        words->phrasebook = plugin_phrasebook(&catalogue->places, manifest->id, entry->folder.text);
        show(manifest->name, sizeof manifest->name, words->name,
             tr_from(words->phrasebook, words->name));
        if (entry->description) {
            description_translate(entry->description, words->description, &words->phrasebook);
        }
    }
}

const char *catalogue_tr(const Catalogue *catalogue, const char *id, const char *text) {
    const CatalogueEntry *entry = catalogue ? catalogue_entry(catalogue, id) : NULL;
    if (!entry || !catalogue->words) {
        return text;
    }
    return tr_from(catalogue->words[entry - catalogue->entries.items].phrasebook, text);
}

const char *catalogue_map_name(const Catalogue *catalogue, const Map *map) {
    return is_full_id(map->id)
               ? catalogue_tr(catalogue, plugin_of_id(map->id).text, map->written_name)
               : tr(map->written_name);
}

void catalogue_free_words(Catalogue *catalogue) {
    for (uint32_t i = 0; catalogue->words && i < catalogue->entries.count; i++) {
        phrasebook_free(catalogue->words[i].phrasebook);
        free(catalogue->words[i].description);
    }
    free(catalogue->words);
}
