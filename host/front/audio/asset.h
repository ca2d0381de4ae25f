/* What sounds and music share in finding their files. */
#ifndef FRONT_AUDIO_ASSET_H
#define FRONT_AUDIO_ASSET_H

#include "os/files.h"

/* A definition's id without its plugin's, which is what its files are called. */
const char *asset_name(const char *full_id);
/* FOLDER/KIND/NAME.EXTENSION */
Path asset_path(const char *folder, const char *kind, const char *name, const char *extension);
/* Refuses a file that is missing, or that lies outside the folder. */
bool asset_is_inside(const char *folder, const char *path, Error *error);
/* Says on standard error why something is not heard. */
void asset_complain(Error *error);

#endif
