/* cinder-reference HEADER...: prints the SDK's reference. */
#include "os/files.h"
#include "tools/reference/page.h"

#define MAX_HEADER_BYTES (1 << 20)

static bool read_header(const char *path, Header *header, Error *error) {
    Bytes text;
    if (!file_read(path, MAX_HEADER_BYTES, &text, error)) {
        return false;
    }
    *header = (Header){path_name(path), pieces_read(text.data)};
    free(text.data);
    const Pieces *pieces = &header->pieces;
    if (pieces->count == 0 || pieces->items[0].comment[0] == '\0') {
        return fail(error, "%s: it must open with a comment", path);
    }
    return text_equal(pieces->items[pieces->count - 1].code, "#endif") ||
           fail(error, "%s: not understood after \"%s\"", path,
                pieces->items[pieces->count - 1].code);
}

int main(int argc, char **argv) {
    size_t count = argc > 0 ? (size_t)argc - 1 : 0;
    Header *headers = memory_new(count, sizeof *headers);
    Error error;
    bool is_read = true;
    for (size_t i = 0; is_read && i < count; i++) {
        is_read = read_header(argv[i + 1], &headers[i], &error);
    }
    if (is_read) {
        page_write(stdout, headers, count);
    } else {
        fprintf(stderr, "cinder-reference: %s\n", error.text);
    }
    for (size_t i = 0; i < count; i++) {
        pieces_free(&headers[i].pieces);
    }
    free(headers);
    return is_read ? EXIT_SUCCESS : EXIT_FAILURE;
}
