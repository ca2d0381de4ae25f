/* Telling what a file is from what it holds. */
#include "content/format.h"
#include "content/json_file.h"
#include "content/json_keys.h"
#include "content/map.h"
#include "content/package.h"
#include "tools/check/judges.h"

/* An outermost key that marks a kind of JSON file. One with no judge has advice. */
typedef struct Mark {
    const char *key;
    bool is_sure; /* if not, a later key may say otherwise */
    Judge judge;
    const char *advice;
} Mark;

static const Mark marks[] = {
    {"layers", true, judge_map, NULL},
    {"tilesets", true, judge_map, NULL},
    {"orientation", false, judge_map, NULL},
    {"frames", true, judge_sheet, NULL},
    {"tilecount", true, judge_tileset, NULL},
    {"tilewidth", false, judge_tileset, NULL},
    {"waves", true, judge_waves, NULL},
    {"emitters", true, judge_emitters, NULL},
    {"abi", true, judge_plugin, NULL},
    {"kind", false, judge_plugin, NULL},
    {"like", false, judge_patches, NULL},
    {"play", false, judge_patches, NULL},
    {"windup", false, judge_patches, NULL},
    {"cast", false, judge_patches, NULL},
    {"impact", false, judge_patches, NULL},
    {"pulse", false, judge_patches, NULL},
    {"spawn", false, judge_patches, NULL},
    {"hurt", false, judge_patches, NULL},
    {"die", false, judge_patches, NULL},
    {"revive", false, judge_patches, NULL},
    {"leak", false, judge_patches, NULL},
    {"parts", true, NULL, "it is a model; `cinder forge` judges it as it bakes it"},
    {"include", true, NULL, "it is a model; `cinder forge` judges it as it bakes it"},
    {"object", false, NULL, "it is a Tiled template; check a map that uses it"},
    {"maps", false, NULL, "it is a Tiled world; check each of its maps"},
    {"__header__", true, NULL, "it is an LDtk project, and the game reads maps from Tiled"},
};

static const char no_kind[] = "it is not a Tiled map or tileset, an Aseprite sheet, a MIDI file, a "
                              "picture, or a file of waves, sounds or particles";

/* Without a parse, so that a large map is parsed once, and a broken one by its own reader. */
static const Mark *find_mark(const Bytes *file) {
    const Mark *found = NULL;
    for (KeyWalk walk = {.at = file->data}; key_walk_step(&walk);) {
        for (size_t i = 0; walk.depth == 1 && i < COUNT_OF(marks); i++) {
            if (!key_walk_is_at(&walk, marks[i].key)) {
                continue;
            }
            if (marks[i].is_sure) {
                return &marks[i];
            }
            found = found ? found : &marks[i];
        }
    }
    return found;
}

static Judge judge_for_text(const Bytes *file, Format format, Error *error) {
    const size_t worth_parsing = 1 << 20;
    const Mark *mark = find_mark(file);
    if (mark && mark->judge) {
        return mark->judge;
    }
    error_set(error, "%s", mark ? mark->advice : no_kind);
    /* A mistake in the text is the better answer, if there is one. */
    if (!mark && format == FORMAT_JSON && file->size <= worth_parsing) {
        json_decref(json_parse_foreign(file, error));
    }
    return NULL;
}

static Judge judge_for_bytes(const Bytes *file, Error *error) {
    if (package_is_zip(file)) {
        return judge_plugin;
    }
    Format format = format_of(file, error);
    switch (format) {
    case FORMAT_PNG:
    case FORMAT_WEBP:
        return judge_picture;
    case FORMAT_MIDI:
        return judge_music;
    case FORMAT_FOREIGN:
        return NULL;
    default:
        return judge_for_text(file, format, error);
    }
}

Judge judge_for(const char *path, Error *error) {
    if (path_has_ending(path, (const char *const[]){".po", NULL})) {
        return judge_catalogue;
    }
    Bytes file;
    if (!file_read(path, MAX_PACKAGE_BYTES, &file, error)) {
        return NULL;
    }
    Judge judge = judge_for_bytes(&file, error);
    if (judge == judge_plugin && !package_is_zip(&file) &&
        !text_equal(path_name(path), MANIFEST_FILE)) {
        error_set(error, "if it is a plugin's manifest, call it " MANIFEST_FILE);
        judge = NULL;
    }
    free(file.data);
    if (!judge) {
        error_prefix(error, "%s", path);
    }
    return judge;
}
