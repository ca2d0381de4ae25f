/* Renders a model to a sprite sheet. The same model always gives the same pixels. */
#ifndef TOOLS_FORGE_FORGE_H
#define TOOLS_FORGE_FORGE_H

#include "os/files.h"

enum {
    FORGE_DIRECTIONS = 8
};

/* From facing the viewer, round by the right. */
extern const char *const FORGE_DIRECTION_NAMES[FORGE_DIRECTIONS];

typedef struct ForgeJob {
    const char *model;
    const char *library; /* the folder of shared models that it may include */
    const char *folder;  /* to write to; made if need be */
    float scale;         /* 0 for the model's own size */

    bool preview;
    const char *clip; /* the only one to preview, or NULL */
    uint32_t facings; /* a bit for each direction to preview, or 0 for the usual ones */

    void (*on_progress)(uint32_t frames_done, uint32_t frames); /* may be NULL */
} ForgeJob;

typedef struct Forged {
    Path picture;
    Path sheet; /* empty for tiles and previews, which are only a picture */
    uint32_t frames, animations;
} Forged;

/* Bakes the model NAME.json into NAME.png and NAME.json, or into NAME-preview.png. */
bool forge_bake(const ForgeJob *job, Forged *forged, Error *error);

/* Whether the model has not been baked, or has changed since. A sheet from another tool is never
 * stale, so that an artist's work is not baked over. */
bool forge_is_stale(const ForgeJob *job, bool *is_stale, Error *error);

#endif
