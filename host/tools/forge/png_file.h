#ifndef TOOLS_FORGE_PNG_FILE_H
#define TOOLS_FORGE_PNG_FILE_H

#include <stdint.h>

#include "base/error.h"

typedef struct Png {
    int32_t width, height;
    const uint8_t *pixels; /* entries of the palette; without one, red, green and blue */
    const void *palette;   /* red, green, blue and alpha for each entry; may be NULL */
    uint32_t colours;
} Png;

bool png_save(const Png *png, const char *path, Error *error);

#endif
