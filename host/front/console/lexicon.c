#include "front/console/lexicon.h"

#include <string.h>
#include <strings.h>

Lexicon lexicon_of_units(const Vocabulary *vocabulary) {
    Lexicon units = {0};
    for (uint32_t i = 1; i < vocabulary->description->definition_count; i++) {
        const DefinitionInfo *definition = &vocabulary->description->definitions[i];
        if (definition->kind == CINDER_DEF_UNIT && definition->plugin != GAME_PLUGIN) {
            LIST_PUSH(units, definition->id);
        }
    }
    return units;
}

static bool is_playable(const CatalogueEntry *entry) {
    return entry->description && entry->manifest.kind == PLUGIN_HERO;
}

Lexicon lexicon_of_heroes(const Vocabulary *vocabulary) {
    Lexicon heroes = {0};
    for (uint32_t i = 0; i < vocabulary->catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &vocabulary->catalogue->entries.items[i];
        if (is_playable(entry)) {
            LIST_PUSH(heroes, entry->manifest.id);
        }
    }
    return heroes;
}

Lexicon lexicon_of_categories(const Vocabulary *vocabulary, const char *hero) {
    Lexicon categories = {0};
    for (uint32_t i = 0; i < vocabulary->catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &vocabulary->catalogue->entries.items[i];
        if (is_playable(entry) && strcasecmp(entry->manifest.id, hero) == 0) {
            CategoryChoices choices = catalogue_categories(vocabulary->catalogue, entry);
            for (uint32_t choice = 0; choice < choices.count; choice++) {
                LIST_PUSH(categories, choices.items[choice].id);
            }
            free(choices.items);
        }
    }
    return categories;
}

Word take_word(const char **rest) {
    const char *start = *rest + strspn(*rest, " ");
    size_t length = strcspn(start, " ");
    *rest = start + length + strspn(start + length, " ");
    Word word;
    text_format(word.text, sizeof word.text, "%.*s", (int)length, start);
    return word;
}
