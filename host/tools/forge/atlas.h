/* All of a model's frames, and the picture and the Aseprite JSON that they are saved as. */
#ifndef TOOLS_FORGE_ATLAS_H
#define TOOLS_FORGE_ATLAS_H

#include "tools/forge/frame.h"

enum {
    MAX_ATLAS_SIDE = 4096,
    MAX_COLOURS = 256, /* with the clear one */
};

typedef struct AtlasFrame {
    Frame frame;
    uint32_t milliseconds;
    int32_t x, y; /* in the picture */
} AtlasFrame;

typedef struct AtlasTag {
    char name[MAX_TAG_NAME + 1];
    uint32_t first, count;
} AtlasTag;

typedef struct Atlas {
    LIST(AtlasFrame) frames;
    LIST(AtlasTag) tags;
    int32_t width, height;
} Atlas;

/* Gives each frame its place. Tiles touch, a tag to a row; sprites are a pixel apart. */
bool atlas_pack(Atlas *atlas, Layout layout, Error *error);

/* The least area round the pivot that holds each of these frames. */
Area atlas_extent(const Atlas *atlas, uint32_t first, uint32_t count);

bool atlas_write_picture(const Atlas *atlas, const Model *model, const char *path, Error *error);
/* `digest` is kept as "model" in the sheet's "meta". */
bool atlas_write_sheet(const Atlas *atlas, const char *digest, const char *picture,
                       const char *path, Error *error);

/* A row for each tag, enlarged, on the colours of grass and road: for people, not for the game. */
bool atlas_write_preview(const Atlas *atlas, const Model *model, const char *path, Error *error);

void atlas_free(Atlas *atlas);

#endif
