/* Sounds and music are found by their names alone, so a misspelt one would fail without a word. */
#include "content/likeness.h"
#include "protocol/ids.h"
#include "tools/check/judges.h"

typedef struct Stem {
    char text[ID_SIZE];
} Stem;

typedef LIST(Stem) Stems;

static Stems list_stems(const char *folder, const char *kind, const char *extension) {
    Stems stems = {0};
    Names names;
    Error ignored;
    Path shelf = path_join(folder, kind);
    if (!folder_holds(folder, shelf.text) || !folder_list(shelf.text, &names, &ignored)) {
        return stems;
    }
    for (uint32_t i = 0; i < names.count; i++) {
        Stem stem;
        if (asset_stem(names.items[i], extension, stem.text, sizeof stem.text)) {
            LIST_PUSH(stems, stem);
        }
    }
    names_free(&names);
    return stems;
}

static bool holds(const Stems *stems, const char *name) {
    for (uint32_t i = 0; i < stems->count; i++) {
        if (text_equal(stems->items[i].text, name)) {
            return true;
        }
    }
    return false;
}

static bool can_sound(const DefinitionInfo *definition) {
    return definition->kind == CINDER_DEF_UNIT || definition->kind == CINDER_DEF_SKILL ||
           definition->kind == CINDER_DEF_EFFECT;
}

static bool is_boss(const DefinitionInfo *definition) {
    return definition->kind == CINDER_DEF_UNIT && (definition->flags & CINDER_BOSS);
}

static bool defines(const CatalogueEntry *plugin, const char *name,
                    bool (*fits)(const DefinitionInfo *)) {
    for (uint32_t i = 1; i < plugin->description->definition_count; i++) {
        const DefinitionInfo *definition = &plugin->description->definitions[i];
        if (definition->plugin != GAME_PLUGIN && fits(definition) &&
            text_equal(short_id(definition->id), name)) {
            return true;
        }
    }
    return false;
}

/* Adds the sound if code may play it by name or it is broken, and the one that it is like. */
static void excuse(const CheckOptions *options, const char *folder, Stem sound, Stems *excused) {
    Path path = asset_path(folder, "sounds", sound.text, "json");
    PatchSet *set = memory_new(1, sizeof *set);
    Error ignored;
    bool read = folder_holds(folder, path.text) && patches_read(path.text, set, &ignored) &&
                patches_borrow(set, path.text, folder, options->places.assets.text, &ignored);
    if (!read || set->patches[SOUND_PLAY].given) {
        LIST_PUSH(*excused, sound);
    }
    if (set->like[0] && !text_equal(set->like, sound.text)) {
        Stem like;
        text_copy(like.text, sizeof like.text, set->like);
        LIST_PUSH(*excused, like);
    }
    free(set);
}

static void warn_of_sounds(const CheckOptions *options, const CatalogueEntry *plugin,
                           Findings *warnings) {
    Stems sounds = list_stems(plugin->folder.text, "sounds", ".json");
    Stems excused = {0};
    for (uint32_t i = 0; i < sounds.count; i++) {
        excuse(options, plugin->folder.text, sounds.items[i], &excused);
    }
    for (uint32_t i = 0; i < sounds.count; i++) {
        const char *name = sounds.items[i].text;
        if (!defines(plugin, name, can_sound) && !holds(&excused, name)) {
            findings_add(warnings,
                         "sounds/%s.json is never heard: no unit, skill or effect has that id, and "
                         "it has no \"play\"",
                         name);
        }
    }
    free(excused.items);
    free(sounds.items);
}

static void warn_of_music(const CatalogueEntry *plugin, Findings *warnings) {
    Stems pieces = list_stems(plugin->folder.text, "music", ".mid");
    for (uint32_t i = 0; i < pieces.count; i++) {
        const char *name = pieces.items[i].text;
        if (!text_equal(name, plugin->manifest.id) && !defines(plugin, name, is_boss)) {
            findings_add(warnings, "music/%s.mid is never heard: name it after a boss, or %s.mid",
                         name, plugin->manifest.id);
        }
    }
    free(pieces.items);
}

void warn_of_strays(const CheckOptions *options, const CatalogueEntry *plugin, Findings *warnings) {
    warn_of_sounds(options, plugin, warnings);
    warn_of_music(plugin, warnings);
}
