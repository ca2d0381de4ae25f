#include "content/json_file.h"

#include "content/format.h"

json_t *json_parse(const Bytes *bytes, size_t flags, Error *error) {
    if (format_of(bytes, error) == FORMAT_FOREIGN) {
        return NULL;
    }
    size_t skipped = byte_order_mark_size(bytes);
    json_error_t problem;
    json_t *root = json_loadb(bytes->data + skipped, bytes->size - skipped, flags, &problem);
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
    json_t *root = json_parse(&bytes, JSON_REJECT_DUPLICATES, error);
    free(bytes.data);
    if (!root) {
        error_prefix(error, "%s", path);
    }
    return root;
}
