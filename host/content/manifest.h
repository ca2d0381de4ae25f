/* A plugin's plugin.json. It is judged before any of the plugin's code loads. */
#ifndef CONTENT_MANIFEST_H
#define CONTENT_MANIFEST_H

#include "base/error.h"
#include "base/shown.h"
#include "content/version.h"
#include "protocol/setup.h"

#define MANIFEST_FILE "plugin.json"
#define MAX_MANIFEST_BYTES 65536
#define MAX_DEPENDENCIES 16

typedef struct Dependency {
    char id[ID_SIZE];
    char wanted[CINDER_MAX_NAME + 1]; /* the range as it was written */
    VersionRange range;
} Dependency;

/* All its text is printable. */
typedef struct Manifest {
    char id[ID_SIZE];
    PluginKind kind; /* PLUGIN_KIND_COUNT if it could not be read */
    char version[32];
    Version version_number;
    char name[SHOWN_NAME_SIZE];
    char author[CINDER_MAX_NAME + 1];
    char licence[CINDER_MAX_NAME + 1];
    uint32_t dependency_count;
    Dependency dependencies[MAX_DEPENDENCIES];
} Manifest;

/* Fails too for an ABI that this game cannot run. On failure, `manifest` keeps whatever could be
 * read. */
bool manifest_read(const char *path, Manifest *manifest, Error *error);

/* The keys that a manifest may have, from 0; then NULL. */
const char *manifest_key(size_t number);

#endif
