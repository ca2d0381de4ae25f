/* The files of a plugin's folder that players need, and no others. */
#ifndef MATCH_PLUGIN_FILES_H
#define MATCH_PLUGIN_FILES_H

#include "content/findings.h"
#include "os/files.h"

/* Copies them into the new folder `to`, as plain files and within a package's limits. It refuses a
 * link that leads out of `from`. `copied` gets their names, in a fixed order, even on failure; free
 * it. What an asset folder holds that the game cannot read is named in `left_out`. */
bool plugin_files_copy(const char *from, const char *to, Names *copied, Findings *left_out,
                       Error *error);

/* Whether the game could read it as art, a sound, music or part of a map, by its ending. */
bool is_asset_file(const char *path);

/* Takes a plugin's folder out of the paths in a text: nobody should read of a private copy. */
void drop_folder_from(Error *text, const char *folder);

#endif
