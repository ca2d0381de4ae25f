/* A zip that depends on nothing but its entries' names and bytes. */
#ifndef TOOLS_PACKER_ZIP_WRITER_H
#define TOOLS_PACKER_ZIP_WRITER_H

#include "os/files.h"

/* Writes the files under `folder` that `names` has, in that order. */
bool zip_write(const char *path, const char *folder, const Names *names, Error *error);

#endif
