/* A .cinderplugin: a zip of a plugin's folder, made by a stranger. See docs/plugins.md. */
#ifndef CONTENT_PACKAGE_H
#define CONTENT_PACKAGE_H

#include "os/files.h"

#define PACKAGE_EXTENSION ".cinderplugin"

#define MAX_PACKAGE_BYTES ((size_t)128 << 20)
#define MAX_UNPACKED_BYTES ((size_t)256 << 20)
#define MAX_ENTRY_BYTES ((size_t)64 << 20)
#define MAX_PACKAGE_ENTRIES 8192
#define MAX_PACKAGE_FOLDERS 1024
#define MAX_ENTRY_DEPTH 16
#define MAX_ENTRY_NAME 255
/* A package that unpacks to more than the first may be at most so many times smaller. */
#define MODEST_UNPACKED_BYTES ((size_t)32 << 20)
#define MAX_PACKAGE_RATIO 100

/* Whether the file starts as a zip does, whatever it is called. */
bool package_is_zip(const Bytes *bytes);

/* Makes a new private folder under `parent`, with plugin.json at its top and only plain files and
 * folders in it. Remove it with private_folder_remove. A failure leaves nothing, and its error
 * names the package and the entry. The plugin itself is not judged. */
bool package_unpack(const char *path, const char *parent, Path *folder, Error *error);

#endif
