#include "tools/forge/atlas.h"

#include <jansson.h>
#include <string.h>

#include "os/files.h"
#include "tools/forge/png_file.h"

/* Rows of sprites are about this long. Like frames then sit side by side, and compress well. */
enum {
    ROW_WIDTH = 1024
};

static void lay_rows(Atlas *atlas, bool tiles, int32_t row_width) {
    int32_t x = 0;
    int32_t y = 0;
    int32_t gap = tiles ? 0 : 1;
    atlas->width = 0;
    atlas->height = 0;
    for (uint32_t t = 0; t < atlas->tags.count; t++) {
        const AtlasTag *tag = &atlas->tags.items[t];
        for (uint32_t i = 0; i < tag->count; i++) {
            AtlasFrame *entry = &atlas->frames.items[tag->first + i];
            Area area = entry->frame.area;
            if (tiles ? i == 0 : x + area.width > row_width) {
                x = 0;
                y = atlas->height + gap;
            }
            entry->x = x;
            entry->y = y;
            atlas->width = max_int(atlas->width, x + area.width);
            atlas->height = max_int(atlas->height, y + area.height);
            x += area.width + gap;
        }
    }
}

bool atlas_pack(Atlas *atlas, Layout layout, Error *error) {
    lay_rows(atlas, layout == LAYOUT_TILES, ROW_WIDTH);
    if (atlas->height > MAX_ATLAS_SIDE) {
        lay_rows(atlas, layout == LAYOUT_TILES, MAX_ATLAS_SIDE);
    }
    if (atlas->width > MAX_ATLAS_SIDE || atlas->height > MAX_ATLAS_SIDE) {
        return fail(error, "its frames do not fit in a picture of %d by %d pixels", MAX_ATLAS_SIDE,
                    MAX_ATLAS_SIDE);
    }
    return true;
}

/* The colours in use, in the order in which they were met. Entry 0 is clear. */
typedef struct Palette {
    uint8_t colours[MAX_COLOURS][4];
    uint32_t count;
    uint8_t entry_of[(MAX_MATERIALS + 1) * RAMP_STEPS];
} Palette;

static bool palette_add(Palette *palette, const Model *model, Ink ink, Error *error) {
    if (ink == 0 || palette->entry_of[ink] != 0) {
        return true;
    }
    if (palette->count == MAX_COLOURS) {
        return fail(error, "the model shows more than %d colours", MAX_COLOURS - 1);
    }
    const Material *material = model_material(model, ink / RAMP_STEPS);
    uint32_t rgb = material->ramp[ink % RAMP_STEPS];
    uint8_t *colour = palette->colours[palette->count];
    colour[0] = (uint8_t)(rgb >> 16);
    colour[1] = (uint8_t)(rgb >> 8);
    colour[2] = (uint8_t)rgb;
    colour[3] = (uint8_t)(material->opacity * UINT8_MAX);
    palette->entry_of[ink] = (uint8_t)palette->count++;
    return true;
}

static bool paint(const Atlas *atlas, const Model *model, Palette *palette, uint8_t *pixels,
                  Error *error) {
    for (uint32_t i = 0; i < atlas->frames.count; i++) {
        const AtlasFrame *entry = &atlas->frames.items[i];
        Area area = entry->frame.area;
        for (int32_t y = 0; y < area.height; y++) {
            for (int32_t x = 0; x < area.width; x++) {
                Ink ink = entry->frame.inks[y * area.width + x];
                if (!palette_add(palette, model, ink, error)) {
                    return false;
                }
                pixels[(entry->y + y) * atlas->width + entry->x + x] = palette->entry_of[ink];
            }
        }
    }
    return true;
}

bool atlas_write_picture(const Atlas *atlas, const Model *model, const char *path, Error *error) {
    Palette palette = {.count = 1};
    uint8_t *pixels = memory_new((size_t)atlas->width, (size_t)atlas->height);
    bool written =
        paint(atlas, model, &palette, pixels, error) &&
        png_save(&(Png){atlas->width, atlas->height, pixels, palette.colours, palette.count}, path,
                 error);
    free(pixels);
    return written;
}

static json_t *rectangle(int32_t x, int32_t y, Area size) {
    return json_pack("{si si si si}", "x", x, "y", y, "w", size.width, "h", size.height);
}

/* `whole` is the sprite that every frame was trimmed from. */
static json_t *describe_frames(const Atlas *atlas, Area whole) {
    json_t *frames = json_array();
    for (uint32_t i = 0; i < atlas->frames.count; i++) {
        const AtlasFrame *entry = &atlas->frames.items[i];
        Area area = entry->frame.area;
        json_t *packed = rectangle(entry->x, entry->y, area);
        json_t *source = rectangle(area.left - whole.left, area.top - whole.top, area);
        json_array_append_new(
            frames, json_pack("{so so sb so s{si si} si}", "filename", json_sprintf("%u", i),
                              "frame", packed, "trimmed", area_size(area) < area_size(whole),
                              "spriteSourceSize", source, "sourceSize", "w", whole.width, "h",
                              whole.height, "duration", (int)entry->milliseconds));
    }
    return frames;
}

static json_t *describe_tags(const Atlas *atlas) {
    json_t *tags = json_array();
    for (uint32_t i = 0; i < atlas->tags.count; i++) {
        const AtlasTag *tag = &atlas->tags.items[i];
        json_array_append_new(
            tags, json_pack("{ss si si ss}", "name", tag->name, "from", (int)tag->first, "to",
                            (int)(tag->first + tag->count - 1), "direction", "forward"));
    }
    return tags;
}

Area atlas_extent(const Atlas *atlas, uint32_t first, uint32_t count) {
    Area whole = {0};
    for (uint32_t i = first; i < first + count; i++) {
        whole = area_union(whole, atlas->frames.items[i].frame.area);
    }
    return whole;
}

bool atlas_write_sheet(const Atlas *atlas, const char *digest, const char *picture,
                       const char *path, Error *error) {
    Area whole = atlas_extent(atlas, 0, atlas->frames.count);
    json_t *slice =
        json_pack("{ss s[{si so s{si si}}]}", "name", "pivot", "keys", "frame", 0, "bounds",
                  rectangle(0, 0, whole), "pivot", "x", -whole.left, "y", -whole.top);
    json_t *meta =
        json_pack("{ss ss ss ss s{si si} ss so s[o]}", "app", "cinder forge", "model", digest,
                  "image", picture, "format", "I8", "size", "w", atlas->width, "h", atlas->height,
                  "scale", "1", "frameTags", describe_tags(atlas), "slices", slice);
    json_t *root = json_pack("{so so}", "frames", describe_frames(atlas, whole), "meta", meta);
    char *text = json_dumps(root, JSON_COMPACT);
    bool written = text ? file_write(path, text, strlen(text), error)
                        : fail(error, "%s: the name is not UTF-8", path);
    free(text);
    json_decref(root);
    return written;
}

void atlas_free(Atlas *atlas) {
    for (uint32_t i = 0; i < atlas->frames.count; i++) {
        free(atlas->frames.items[i].frame.inks);
    }
    free(atlas->frames.items);
    free(atlas->tags.items);
}
