/* Renders a model to a sprite sheet. The same model always gives the same pixels. */
#ifndef TOOLS_FORGE_FORGE_H
#define TOOLS_FORGE_FORGE_H

#include "os/files.h"

typedef struct Forged {
    Path picture;
    Path sheet; /* empty for tiles, which are only a picture */
    uint32_t frames, animations;
} Forged;

/* Bakes the model NAME.json into NAME.png and NAME.json in `folder`, which is made if need be.
 * `library` is the folder of shared models that it may include. */
bool forge_bake(const char *path, const char *library, const char *folder, Forged *forged,
                Error *error);

#endif
