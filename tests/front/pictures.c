#include "pictures.h"

#include <zlib.h>

typedef LIST(unsigned char) Buffer;

static void put_bytes(Buffer *buffer, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        LIST_PUSH(*buffer, ((const unsigned char *)bytes)[i]);
    }
}

static void put_number(Buffer *buffer, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        LIST_PUSH(*buffer, (unsigned char)(number >> shift));
    }
}

/* Frees the body. */
static void put_chunk(Buffer *file, const char *type, Buffer body) {
    put_number(file, body.count);
    uint32_t start = file->count;
    put_bytes(file, type, 4);
    put_bytes(file, body.items, body.count);
    put_number(file, (uint32_t)crc32(0, file->items + start, file->count - start));
    free(body.items);
}

static Buffer packed_rows(uint32_t width, uint32_t height, Painter painter) {
    Buffer rows = {0};
    for (uint32_t y = 0; y < height; y++) {
        LIST_PUSH(rows, 0); /* no filter */
        for (uint32_t x = 0; x < width; x++) {
            uint32_t pixel = painter((int)x, (int)y);
            put_number(&rows, pixel << 8 | pixel >> 24);
        }
    }
    uLongf size = compressBound(rows.count);
    Buffer packed = {.items = memory_new(size, 1)};
    assert_int_equal(compress(packed.items, &size, rows.items, rows.count), Z_OK);
    packed.count = (uint32_t)size;
    free(rows.items);
    return packed;
}

Path scratch_picture(const char *name, uint32_t width, uint32_t height, Painter painter) {
    static const unsigned char eight_bit_rgba[] = {8, 6, 0, 0, 0};
    Buffer header = {0};
    put_number(&header, width);
    put_number(&header, height);
    put_bytes(&header, eight_bit_rgba, sizeof eight_bit_rgba);

    Buffer file = {0};
    put_bytes(&file, "\x89PNG\r\n\x1a\n", 8);
    put_chunk(&file, "IHDR", header);
    if (painter) {
        put_chunk(&file, "IDAT", packed_rows(width, height, painter));
    }
    put_chunk(&file, "IEND", (Buffer){0});

    Path path = scratch_write(name, "");
    Error error;
    assert_true(file_write(path.text, file.items, file.count, &error));
    free(file.items);
    return path;
}
