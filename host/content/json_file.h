/* JSON as people's editors save it. */
#ifndef CONTENT_JSON_FILE_H
#define CONTENT_JSON_FILE_H

#include <jansson.h>

#include "base/error.h"

/* The object in a file of at most `limit` bytes. An error names the file, the line and the cause.
 */
json_t *json_file_read(const char *path, size_t limit, Error *error);

#endif
