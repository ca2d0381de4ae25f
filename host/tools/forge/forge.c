#include "tools/forge/forge.h"

#include <string.h>

#include "content/json_file.h"
#include "tools/forge/atlas.h"

enum {
    MAX_SHEET_BYTES = 16 << 20
};

/* From facing the viewer, round by the right. */
static const char *const DIRECTION_SUFFIXES[DIRECTIONS] = {"-s", "-se", "-e", "-ne",
                                                           "-n", "-nw", "-w", "-sw"};

static bool draw_tag(const Model *model, uint32_t clip_index, uint32_t direction, Atlas *atlas,
                     Error *error) {
    const Clip *clip = &model->clips.items[clip_index];
    AtlasTag tag = {.first = atlas->frames.count,
                    .count = model->layout == LAYOUT_STILL ? 1 : clip->frames};
    bool turns = model->directions && model->layout != LAYOUT_STILL;
    text_format(tag.name, sizeof tag.name, "%s%s", clip->name.text,
                turns ? DIRECTION_SUFFIXES[direction] : "");
    LIST_PUSH(atlas->tags, tag);

    for (uint32_t i = 0; i < tag.count; i++) {
        Shot shot = {clip_index, i, direction};
        AtlasFrame entry = {.milliseconds = clip->milliseconds};
        if (!frame_draw(model, shot, &entry.frame, error)) {
            return fail_in(error, "%s, frame %u", tag.name, i + 1);
        }
        LIST_PUSH(atlas->frames, entry);
    }
    return true;
}

static bool draw_all(const Model *model, Atlas *atlas, Error *error) {
    bool still = model->layout == LAYOUT_STILL;
    uint32_t clips = still ? 1 : model->clips.count;
    uint32_t directions = model->directions && !still ? DIRECTIONS : 1;
    for (uint32_t clip = 0; clip < clips; clip++) {
        for (uint32_t direction = 0; direction < directions; direction++) {
            /* Packing as it goes refuses a sheet that is too large before drawing the rest. */
            if (!draw_tag(model, clip, direction, atlas, error) ||
                !atlas_pack(atlas, model->layout, error)) {
                return false;
            }
        }
    }
    return true;
}

static Path output_path(const char *folder, const char *model, const char *extension) {
    const char *name = path_name(model);
    const char *dot = strrchr(name, '.');
    int length = (int)(dot ? (size_t)(dot - name) : strlen(name));
    Path file;
    text_format(file.text, sizeof file.text, "%.*s.%s", length, name, extension);
    return path_join(folder, file.text);
}

/* A sheet has its model's name, so a slip in the choice of folder would destroy the model. */
static bool may_replace(const char *path, Error *error) {
    if (!file_exists(path)) {
        return true;
    }
    json_t *root = json_file_read(path, MAX_SHEET_BYTES, error);
    bool is_sheet = json_object_get(root, "frames") != NULL;
    json_decref(root);
    return is_sheet ||
           fail(error, "%s is not a sprite sheet, and would be lost: choose another folder", path);
}

static bool bake(const Model *model, const char *path, const char *folder, Forged *forged,
                 Error *error) {
    bool has_sheet = model->layout != LAYOUT_TILES;
    *forged = (Forged){.picture = output_path(folder, path, "png")};
    if (has_sheet) {
        forged->sheet = output_path(folder, path, "json");
    }
    const char *picture = forged->picture.text;
    const char *sheet = forged->sheet.text;
    Atlas atlas = {0};
    bool baked = (!has_sheet || may_replace(sheet, error)) && draw_all(model, &atlas, error) &&
                 folder_create(folder, error) &&
                 atlas_write_picture(&atlas, model, picture, error) &&
                 (!has_sheet || atlas_write_sheet(&atlas, path_name(picture), sheet, error));
    forged->frames = atlas.frames.count;
    forged->animations = atlas.tags.count;
    atlas_free(&atlas);
    return baked || fail_in(error, "%s", path);
}

bool forge_bake(const char *path, const char *library, const char *folder, Forged *forged,
                Error *error) {
    Model model;
    bool baked =
        model_read(path, library, &model, error) && bake(&model, path, folder, forged, error);
    model_free(&model);
    if (!baked) {
        text_make_printable(error->text, sizeof error->text);
    }
    return baked;
}
