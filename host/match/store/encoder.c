#include "match/store/encoder.h"

#include <inttypes.h>
#include <string.h>

static void append(Buffer *buffer, const void *data, size_t size) {
    if (size > 0) {
        LIST_RESERVE(*buffer, buffer->count + (uint32_t)size);
        memcpy(buffer->items + buffer->count, data, size);
        buffer->count += (uint32_t)size;
    }
}

void encoder_refuse(Encoder *encoder, const char *what, size_t limit) {
    if (!encoder->failed) {
        error_set(&encoder->error, "the match is too large: a file holds %zu %s", limit, what);
    }
    encoder->failed = true;
}

json_t *encode_bytes(Encoder *encoder, const void *data, size_t size) {
    json_int_t at = encoder->attached.count;
    if (size > MAX_ATTACHED_BYTES - encoder->attached.count) {
        encoder_refuse(encoder, "bytes", MAX_ATTACHED_BYTES);
    } else {
        append(&encoder->attached, data, size);
    }
    return json_pack("{sI sI}", "at", at, "size", (json_int_t)size);
}

static int append_piece(const char *piece, size_t size, void *lines) {
    append(lines, piece, size);
    return 0;
}

void encode_list(Encoder *encoder, json_t *object, ListLimit limit, ItemEncoder encode,
                 const void *items, uint32_t count) {
    if (count > limit.count) {
        encoder_refuse(encoder, limit.key, limit.count);
    }
    Buffer lines = {0};
    for (uint32_t i = 0; i < count && !encoder->failed; i++) {
        json_t *item = encode(encoder, items, i);
        json_dump_callback(item, append_piece, &lines, JSON_COMPACT);
        json_decref(item);
        append(&lines, "\n", 1);
        if (lines.count > MAX_LIST_BYTES) {
            encoder_refuse(encoder, "bytes in a list", MAX_LIST_BYTES);
        }
    }
    json_object_set_new(object, limit.key, encode_bytes(encoder, lines.items, lines.count));
    free(lines.items);
}

json_t *encode_point(CinderVec point) {
    return json_pack("{sf sf}", "x", (double)point.x, "y", (double)point.y);
}

json_t *encode_wide(uint64_t value) {
    return json_sprintf("%016" PRIx64, value);
}

json_t *encode_text(const char *text) {
    char printable[sizeof(Error)];
    text_copy(printable, sizeof printable, text);
    text_make_printable(printable, sizeof printable);
    return json_string(printable);
}
