#include "content/json_file.h"

#include "base/language.h"
#include "content/format.h"

static json_t *parse(const Bytes *bytes, size_t flags, Error *error) {
    if (format_of(bytes, error) == FORMAT_FOREIGN) {
        return NULL;
    }
    size_t skipped = byte_order_mark_size(bytes);
    json_error_t problem;
    json_t *root = json_loadb(bytes->data + skipped, bytes->size - skipped, flags, &problem);
    if (!root) {
        bool misencoded = json_error_code(&problem) == json_error_invalid_utf8;
        error_set(error, tr("line %d: %s%s"), problem.line, problem.text,
                  misencoded ? tr(" (save the file as UTF-8)") : "");
        return NULL;
    }
    if (!json_is_object(root)) {
        json_decref(root);
        error_set(error, tr("expected a JSON object, in braces"));
        return NULL;
    }
    return root;
}

static void drop_nulls(json_t *value) {
    for (size_t i = 0; i < json_array_size(value); i++) {
        drop_nulls(json_array_get(value, i));
    }
    for (void *at = json_object_iter(value); at;) {
        void *next = json_object_iter_next(value, at);
        drop_nulls(json_object_iter_value(at));
        if (json_is_null(json_object_iter_value(at))) {
            json_object_del(value, json_object_iter_key(at));
        }
        at = next;
    }
}

json_t *json_parse_foreign(const Bytes *bytes, Error *error) {
    json_t *root = parse(bytes, 0, error);
    drop_nulls(root);
    return root;
}

json_t *json_file_read(const char *path, size_t limit, Error *error) {
    Bytes bytes;
    if (!file_read(path, limit, &bytes, error)) {
        return NULL;
    }
    json_t *root = parse(&bytes, JSON_REJECT_DUPLICATES, error);
    free(bytes.data);
    if (!root) {
        error_prefix(error, "%s", path);
    }
    return root;
}

bool json_file_write(const char *path, const json_t *value, Error *error) {
    size_t size = json_dumpb(value, NULL, 0, JSON_INDENT(2));
    char *text = memory_new(size + 1, 1);
    json_dumpb(value, text, size, JSON_INDENT(2));
    text[size] = '\n';
    bool written = folder_create(path_folder(path).text, error) &&
                   file_write_durably(path, text, size + 1, error);
    free(text);
    return written;
}

bool json_file_set_aside(const char *path, Path *aside, Error *error) {
    int number = 0;
    do {
        text_format(aside->text, sizeof aside->text, "%s.damaged-%d", path, ++number);
    } while (file_exists(aside->text));
    return file_rename(path, aside->text, error);
}
