#include "tools/forge/forge.h"

#include <inttypes.h>
#include <string.h>

#include "content/json_file.h"
#include "tools/forge/atlas.h"
#include "tools/forge/plan.h"

enum {
    MAX_SHEET_BYTES = 16 << 20
};

static bool draw_strip(const ForgeJob *job, const Model *model, const Plan *plan,
                       const Strip *strip, Atlas *atlas, Error *error) {
    AtlasTag tag = {.first = atlas->frames.count, .count = strip->count};
    text_copy(tag.name, sizeof tag.name, strip->name);
    LIST_PUSH(atlas->tags, tag);
    for (uint32_t i = 0; i < strip->count; i++) {
        Shot shot = strip_shot(strip, i);
        AtlasFrame entry = {.milliseconds = model->clips.items[shot.clip].milliseconds};
        if (!frame_draw(model, shot, &entry.frame, error)) {
            return fail_in(error, "%s, frame %u", tag.name, i + 1);
        }
        LIST_PUSH(atlas->frames, entry);
        if (job->on_progress) {
            job->on_progress(atlas->frames.count, plan->frames);
        }
    }
    return true;
}

static bool shows_anything(const Atlas *atlas) {
    for (uint32_t i = 0; i < atlas->frames.count; i++) {
        const Frame *frame = &atlas->frames.items[i].frame;
        for (size_t at = 0; at < area_size(frame->area); at++) {
            if (frame->inks[at] != 0) {
                return true;
            }
        }
    }
    return false;
}

static bool draw_all(const ForgeJob *job, const Model *model, Atlas *atlas, Error *error) {
    Plan plan;
    if (!forge_plan(job, model, &plan, error)) {
        return false;
    }
    for (uint32_t i = 0; i < plan.count; i++) {
        /* Packing as it goes refuses a sheet that is too large before drawing the rest. */
        if (!draw_strip(job, model, &plan, &plan.strips[i], atlas, error) ||
            !atlas_pack(atlas, model->layout, error)) {
            return false;
        }
    }
    return shows_anything(atlas) ||
           fail(error, "nothing would be drawn: it has no parts, or none that is in view");
}

static Path output_path(const char *folder, const char *model, const char *ending) {
    const char *name = path_name(model);
    const char *dot = strrchr(name, '.');
    int length = (int)(dot ? (size_t)(dot - name) : strlen(name));
    Path file;
    text_format(file.text, sizeof file.text, "%.*s%s", length, name, ending);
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

typedef struct Digest {
    char text[17];
} Digest;

static Digest digest_of(const Model *model) {
    Digest digest;
    text_format(digest.text, sizeof digest.text, "%016" PRIx64, model->digest);
    return digest;
}

static bool write_all(const ForgeJob *job, const Model *model, const Atlas *atlas,
                      const Forged *forged, Error *error) {
    const char *picture = forged->picture.text;
    const char *sheet = forged->sheet.text;
    if (job->preview) {
        return atlas_write_preview(atlas, model, picture, error);
    }
    return atlas_write_picture(atlas, model, picture, error) &&
           (sheet[0] == '\0' ||
            atlas_write_sheet(atlas, digest_of(model).text, path_name(picture), sheet, error));
}

static bool bake(const ForgeJob *job, const Model *model, Forged *forged, Error *error) {
    bool has_sheet = model->layout != LAYOUT_TILES && !job->preview;
    *forged = (Forged){
        .picture = output_path(job->folder, job->model, job->preview ? "-preview.png" : ".png")};
    if (has_sheet) {
        forged->sheet = output_path(job->folder, job->model, ".json");
    }
    Atlas atlas = {0};
    bool baked = (!has_sheet || may_replace(forged->sheet.text, error)) &&
                 draw_all(job, model, &atlas, error) && folder_create(job->folder, error) &&
                 write_all(job, model, &atlas, forged, error);
    forged->frames = atlas.frames.count;
    forged->animations = atlas.tags.count;
    atlas_free(&atlas);
    return baked || fail_in(error, "%s", job->model);
}

bool forge_bake(const ForgeJob *job, Forged *forged, Error *error) {
    Model model;
    bool baked = model_read(job->model, job->library, &model, error);
    if (baked && job->scale > 0) {
        model_scale(&model, job->scale);
    }
    baked = baked && bake(job, &model, forged, error);
    model_free(&model);
    if (!baked) {
        text_make_printable(error->text, sizeof error->text);
    }
    return baked;
}

static bool is_of_another_model(const char *sheet, const Model *model) {
    Error ignored;
    json_t *root = json_file_read(sheet, MAX_SHEET_BYTES, &ignored);
    const char *kept = json_string_value(json_object_get(json_object_get(root, "meta"), "model"));
    bool differs = kept && !text_equal(kept, digest_of(model).text);
    json_decref(root);
    return differs;
}

bool forge_is_stale(const ForgeJob *job, bool *is_stale, Error *error) {
    Model model;
    bool is_read = model_read(job->model, job->library, &model, error);
    if (is_read) {
        Path sheet = output_path(job->folder, job->model, ".json");
        Path picture = output_path(job->folder, job->model, ".png");
        *is_stale = file_exists(sheet.text) ? is_of_another_model(sheet.text, &model)
                                            : !file_exists(picture.text);
    }
    model_free(&model);
    return is_read;
}
