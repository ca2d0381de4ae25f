#include "content/likeness.h"

#include "content/asset.h"

typedef struct Link {
    Path path;
    const char *folder; /* that it may not leave */
} Link;

/* A file may build on the game's file of the same name. */
static bool follow(Link *link, const char *like, const char *assets, Error *error) {
    Path file;
    text_format(file.text, sizeof file.text, "%s.json", like);
    Path beside = path_join(path_folder(link->path.text).text, file.text);
    if (!text_equal(file.text, path_name(link->path.text)) && file_exists(beside.text)) {
        link->path = beside;
    } else if (asset_exists(assets, "sounds", like, "json")) {
        *link = (Link){asset_path(assets, "sounds", like, "json"), assets};
    } else {
        return fail(error, "there is no other %s beside it, and the game has none", file.text);
    }
    return asset_is_inside(link->folder, link->path.text, error);
}

static void take_missing(PatchSet *set, const PatchSet *from, float transpose) {
    for (int occasion = 0; occasion < SOUND_OCCASION_COUNT; occasion++) {
        if (!set->patches[occasion].given) {
            set->patches[occasion] = from->patches[occasion];
            set->patches[occasion].transpose = transpose;
        }
    }
}

static bool borrow(PatchSet *set, Link link, const char *assets, PatchSet *other, Error *error) {
    const PatchSet *last = set;
    float transpose = 0;
    for (int depth = 0; last->like[0]; depth++) {
        if (depth == MAX_LIKENESSES) {
            return fail(error, "that goes round in a circle, or through more than %d files",
                        MAX_LIKENESSES);
        }
        transpose += last->transpose;
        if (!follow(&link, last->like, assets, error) ||
            !patches_read(link.path.text, other, error)) {
            return false;
        }
        take_missing(set, other, transpose);
        last = other;
    }
    return true;
}

bool patches_borrow(PatchSet *set, const char *path, const char *folder, const char *assets,
                    Error *error) {
    Link link = {.folder = folder};
    text_copy(link.path.text, sizeof link.path.text, path);
    PatchSet *other = memory_new(1, sizeof *other);
    bool borrowed = borrow(set, link, assets, other, error);
    free(other);
    return borrowed || fail_in(error, "it is like \"%s\"", set->like);
}
