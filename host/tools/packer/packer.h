/* Makes a package of a plugin from its author's folder. */
#ifndef TOOLS_PACKER_PACKER_H
#define TOOLS_PACKER_PACKER_H

#include "tools/check/check.h"

typedef struct PackJob {
    const CheckOptions *check;
    const char *folder;
    const char *output; /* a file, a folder to put it in, or NULL for the current one */
    void (*on_baking)(const char *model); /* may be NULL */
} PackJob;

typedef struct Packed {
    Manifest manifest;
    Path file;
    size_t size;
    Names entries;
    Findings warnings;
} Packed;

/* Builds the plugin, and writes the package only if what it holds would install and play. Free
 * `packed` either way. */
bool pack_plugin(const PackJob *job, Packed *packed, Error *error);
void packed_free(Packed *packed);

#endif
