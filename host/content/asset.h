/* The files that a plugin, or the game, keeps as KIND/NAME.EXTENSION in its folder. */
#ifndef CONTENT_ASSET_H
#define CONTENT_ASSET_H

#include "os/files.h"

#define ASSET_KIND_COUNT 5

extern const char *const asset_kinds[ASSET_KIND_COUNT];

bool asset_is_stock(const char *name);
/* The folder that has the look or icon `name`, for a plugin in `folder`. A name that starts with
 * "stock-" is the game's, in `assets`; and so is every name if `folder` is NULL. */
const char *asset_home(const char *folder, const char *assets, const char *name);
Path asset_path(const char *folder, const char *kind, const char *name, const char *extension);
bool asset_exists(const char *folder, const char *kind, const char *name, const char *extension);
/* Whether `folder` has a sheet or particles of this name. */
bool has_look(const char *folder, const char *name);
/* Takes the name from "NAME.EXTENSION". False if no asset could be called that. */
bool asset_stem(const char *file, const char *dotted_extension, char *stem, size_t size);
/* Refuses a path with nothing there, and a link that leads out of the folder. */
bool asset_is_inside(const char *folder, const char *path, Error *error);

#endif
