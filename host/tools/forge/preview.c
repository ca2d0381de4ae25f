/* A contact sheet. Every frame of a row has its pivot at the same place in its cell, so that what
 * should stand still can be seen to. */
#include "tools/forge/atlas.h"
#include "tools/forge/png_file.h"

enum {
    CHANNELS = 3,
    PADDING = 2,
    MOST_ENLARGED = 4,
    COMFORTABLE_SIDE = 1800,
};

static const uint32_t GRASS = 0x2a4c32;
static const uint32_t ROAD = 0x5c4634;

typedef struct Contact {
    int32_t enlarged, width, height;
    uint8_t *pixels;
} Contact;

static void blend_square(const Contact *contact, int32_t x, int32_t y, uint32_t rgb,
                         float opacity) {
    for (int32_t i = 0; i < contact->enlarged * contact->enlarged; i++) {
        size_t row = (size_t)y * (size_t)contact->enlarged + (size_t)(i / contact->enlarged);
        size_t column = (size_t)x * (size_t)contact->enlarged + (size_t)(i % contact->enlarged);
        uint8_t *pixel = &contact->pixels[(row * (size_t)contact->width + column) * CHANNELS];
        for (int32_t channel = 0; channel < CHANNELS; channel++) {
            uint8_t over = (uint8_t)(rgb >> (8 * (CHANNELS - 1 - channel)));
            pixel[channel] = (uint8_t)mix(pixel[channel], over, opacity);
        }
    }
}

static Area cell_of(const Atlas *atlas, const AtlasTag *tag) {
    Area extent = atlas_extent(atlas, tag->first, tag->count);
    return (Area){extent.left - PADDING, extent.top - PADDING, extent.width + 2 * PADDING,
                  extent.height + 2 * PADDING};
}

/* Returns the height of the row. */
static int32_t draw_row(const Contact *contact, const Atlas *atlas, const Model *model,
                        uint32_t row, int32_t top) {
    const AtlasTag *tag = &atlas->tags.items[row];
    Area cell = cell_of(atlas, tag);
    for (int32_t y = 0; y < cell.height; y++) {
        for (int32_t x = 0; x < contact->width / contact->enlarged; x++) {
            blend_square(contact, x, top + y, row % 2 == 0 ? GRASS : ROAD, 1);
            uint32_t column = (uint32_t)(x / cell.width);
            if (column >= tag->count) {
                continue;
            }
            const Frame *frame = &atlas->frames.items[tag->first + column].frame;
            Ink ink = frame_ink(frame, cell.left + x % cell.width, cell.top + y);
            if (ink != 0) {
                const Material *material = model_material(model, ink / RAMP_STEPS);
                blend_square(contact, x, top + y, material->ramp[ink % RAMP_STEPS],
                             material->opacity);
            }
        }
    }
    return cell.height;
}

bool atlas_write_preview(const Atlas *atlas, const Model *model, const char *path, Error *error) {
    Contact contact = {0};
    for (uint32_t row = 0; row < atlas->tags.count; row++) {
        const AtlasTag *tag = &atlas->tags.items[row];
        Area cell = cell_of(atlas, tag);
        contact.width = max_int(contact.width, cell.width * (int32_t)tag->count);
        contact.height += cell.height;
    }
    int32_t side = max_int(max_int(contact.width, contact.height), 1);
    if (side > MAX_ATLAS_SIDE) {
        return fail(
            error,
            "the preview would be over %d pixels across: choose a --clip, a --facing or a smaller --scale",
            MAX_ATLAS_SIDE);
    }
    contact.enlarged = clamp_int(COMFORTABLE_SIDE / side, 1, MOST_ENLARGED);
    contact.width *= contact.enlarged;
    contact.height *= contact.enlarged;
    contact.pixels = memory_new((size_t)contact.width * (size_t)contact.height, CHANNELS);
    int32_t top = 0;
    for (uint32_t row = 0; row < atlas->tags.count; row++) {
        top += draw_row(&contact, atlas, model, row, top);
    }
    Png png = {.width = contact.width, .height = contact.height, .pixels = contact.pixels};
    bool written = png_save(&png, path, error);
    free(contact.pixels);
    return written;
}
