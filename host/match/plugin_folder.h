/* Where things are in a plugin's folder, whether it is a player's or its author's. */
#ifndef MATCH_PLUGIN_FOLDER_H
#define MATCH_PLUGIN_FOLDER_H

#include "os/files.h"

#define LIBRARY_NAME "plugin"
#define BUILD_FOLDER "build"

/* The library that `cinder build` has left, or else the one beside the manifest. */
Path plugin_library(const char *folder);

#endif
