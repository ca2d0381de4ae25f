/* JSON as people's editors save it. */
#ifndef CONTENT_JSON_FILE_H
#define CONTENT_JSON_FILE_H

#include <jansson.h>

#include "os/files.h"

/* The object in a file's bytes. `flags` are jansson's. An error names the line and the cause. */
json_t *json_parse(const Bytes *bytes, size_t flags, Error *error);

/* The object in a file of at most `limit` bytes. An error names the file, the line and the cause.
 */
json_t *json_file_read(const char *path, size_t limit, Error *error);

#endif
