#include "world/checkpoint/stream.h"

#include <string.h>

#define MAX_TEXT 255

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "checkpoints are little-endian");

void write_bytes(Writer *writer, const void *bytes, size_t size) {
    if (size > 0 && writer->size + size <= writer->room) {
        memcpy(writer->bytes + writer->size, bytes, size);
    }
    writer->size += size;
}

void write_number(Writer *writer, uint32_t number) {
    write_bytes(writer, &number, sizeof number);
}

void write_text(Writer *writer, const char *text) {
    write_bytes(writer, text, strlen(text) + 1);
}

const char *read_bytes(Reader *reader, size_t size) {
    reader->failed |= size > reader->left;
    if (reader->failed) {
        return NULL;
    }
    const char *bytes = reader->next;
    reader->next += size;
    reader->left -= size;
    return bytes;
}

uint32_t read_number(Reader *reader, uint32_t limit) {
    uint32_t number = 0;
    const char *bytes = read_bytes(reader, sizeof number);
    if (bytes) {
        memcpy(&number, bytes, sizeof number);
    }
    reader->failed |= number > limit;
    return reader->failed ? 0 : number;
}

const char *read_text(Reader *reader) {
    size_t room = reader->left <= MAX_TEXT ? reader->left : MAX_TEXT + 1;
    const char *end = room > 0 ? memchr(reader->next, '\0', room) : NULL;
    reader->failed |= !end;
    const char *text = end ? read_bytes(reader, (size_t)(end - reader->next) + 1) : NULL;
    return text ? text : "";
}
