#include "content/json_file.h"

#include <string.h>

#include "os/files.h"

static json_t *parse(const Bytes *bytes, Error *error) {
    /* Windows editors write this mark, and jansson takes it for a stray character. */
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t skipped = strncmp(bytes->data, byte_order_mark, 3) == 0 ? 3 : 0;

    json_error_t problem;
    json_t *root =
        json_loadb(bytes->data + skipped, bytes->size - skipped, JSON_REJECT_DUPLICATES, &problem);
    if (!root) {
        bool misencoded = json_error_code(&problem) == json_error_invalid_utf8;
        error_set(error, "line %d: %s%s", problem.line, problem.text,
                  misencoded ? " (save the file as UTF-8)" : "");
        return NULL;
    }
    if (!json_is_object(root)) {
        json_decref(root);
        error_set(error, "expected a JSON object, in braces");
        return NULL;
    }
    return root;
}

json_t *json_file_read(const char *path, size_t limit, Error *error) {
    Bytes bytes;
    if (!file_read(path, limit, &bytes, error)) {
        return NULL;
    }
    json_t *root = parse(&bytes, error);
    free(bytes.data);
    if (!root) {
        error_prefix(error, "%s", path);
    }
    return root;
}
