/* Telling what a file is from what it holds. */
#include "content/format.h"
#include "content/json_file.h"
#include "content/json_keys.h"
#include "content/map_survey.h"
#include "tools/check/judges.h"

/* A key that marks a kind of JSON file. One with no judge has advice. */
typedef struct Mark {
    const char *key;
    int depth;
    bool is_sure; /* if not, a later key may say otherwise */
    Judge judge;
    const char *advice;
} Mark;

static const Mark marks[] = {
    {"layers", 1, true, judge_map, NULL},
    {"tilesets", 1, true, judge_map, NULL},
    {"orientation", 1, false, judge_map, NULL},
    {"frames", 1, true, judge_sheet, NULL},
    {"tilecount", 1, true, judge_tileset, NULL},
    {"tilewidth", 1, false, judge_tileset, NULL},
    {"waves", 1, true, judge_waves, NULL},
    {"emitters", 1, true, judge_emitters, NULL},
    {"abi", 1, true, judge_plugin, NULL},
    {"kind", 1, false, judge_plugin, NULL},
    {"like", 1, false, judge_patches, NULL},
    {"square", 2, false, judge_patches, NULL},
    {"square2", 2, false, judge_patches, NULL},
    {"triangle", 2, false, judge_patches, NULL},
    {"noise", 2, false, judge_patches, NULL},
    {"parts", 1, true, NULL, "it is a model; `cinder forge` judges it as it bakes it"},
    {"include", 1, true, NULL, "it is a model; `cinder forge` judges it as it bakes it"},
    {"object", 1, false, NULL, "it is a Tiled template; check a map that uses it"},
    {"maps", 1, false, NULL, "it is a Tiled world; check each of its maps"},
    {"__header__", 1, true, NULL, "it is an LDtk project, and the game reads maps from Tiled"},
};

static const char no_kind[] = "it is not a Tiled map or tileset, an Aseprite sheet, a MIDI file, a "
                              "picture, or a file of waves, sounds or particles";

/* Without a parse, so that a large map is parsed once, and a broken one by its own reader. */
static const Mark *find_mark(const Bytes *file) {
    const Mark *found = NULL;
    for (KeyWalk walk = {.at = file->data}; key_walk_step(&walk);) {
        for (size_t i = 0; walk.depth <= 2 && i < COUNT_OF(marks); i++) {
            if (walk.depth != marks[i].depth || !key_walk_is_at(&walk, marks[i].key)) {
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

static Judge judge_for_json(const Bytes *file, Error *error) {
    const size_t worth_parsing = 1 << 20;
    const Mark *mark = find_mark(file);
    if (mark && mark->judge) {
        return mark->judge;
    }
    error_set(error, "%s", mark ? mark->advice : no_kind);
    /* A mistake in the text is the better answer, if there is one. */
    if (!mark && file->size <= worth_parsing) {
        json_decref(json_parse(file, 0, error));
    }
    return NULL;
}

static Judge judge_for_bytes(const Bytes *file, Error *error) {
    switch (format_of(file, error)) {
    case FORMAT_JSON:
        return judge_for_json(file, error);
    case FORMAT_PNG:
    case FORMAT_WEBP:
        return judge_picture;
    case FORMAT_MIDI:
        return judge_music;
    case FORMAT_FOREIGN:
        return NULL;
    default:
        error_set(error, "%s", no_kind);
        return NULL;
    }
}

Judge judge_for(const char *path, Error *error) {
    Bytes file;
    if (!file_read(path, MAX_MAP_BYTES, &file, error)) {
        return NULL;
    }
    Judge judge = judge_for_bytes(&file, error);
    free(file.data);
    if (!judge) {
        error_prefix(error, "%s", path);
    }
    return judge;
}
