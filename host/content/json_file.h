/* JSON as people's editors save it. */
#ifndef CONTENT_JSON_FILE_H
#define CONTENT_JSON_FILE_H

#include <jansson.h>

#include "os/files.h"

/* The object in the bytes of another program's file, read as Tiled reads its own: of two members
 * with one key the last counts, and a null one is none. An error names the line and the cause. */
json_t *json_parse_foreign(const Bytes *bytes, Error *error);

/* The object in a file of at most `limit` bytes. An error names the file, the line and the cause.
 */
json_t *json_file_read(const char *path, size_t limit, Error *error);

/* For a file that people may edit. It makes the folder, and writes durably, in one step. */
bool json_file_write(const char *path, const json_t *value, Error *error);
/* Renames one that cannot be read to PATH.damaged-N. */
bool json_file_set_aside(const char *path, Path *aside, Error *error);

#endif
