/* A plugin's plugin.json. It is judged before any of the plugin's code loads. */
#ifndef CONTENT_MANIFEST_H
#define CONTENT_MANIFEST_H

#include "base/error.h"
#include "protocol/setup.h"

typedef struct Manifest {
    char id[ID_SIZE];
    PluginKind kind; /* PLUGIN_KIND_COUNT if it could not be read */
    char version[32];
    char name[CINDER_MAX_NAME + 1];
    char author[CINDER_MAX_NAME + 1];
    char licence[CINDER_MAX_NAME + 1];
} Manifest;

/* On failure, `manifest` keeps whatever could be read. */
bool manifest_read(const char *path, Manifest *manifest, Error *error);

#endif
