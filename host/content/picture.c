#include "content/picture.h"

#include <string.h>

#include "content/format.h"
#include "content/picture_png.h"

/* Where things are in the first bytes. In both formats, the first chunk gives the size. */
enum {
    CHUNK_NAME_AT = 12,
    PNG_WIDTH_AT = 16,
    PNG_HEIGHT_AT = 20,
    LOSSY_SIZE_AT = 26,
    LOSSLESS_SIZE_AT = 21,
    EXTENDED_FLAGS_AT = 20,
    EXTENDED_SIZE_AT = 24,
    HEADER_SIZE = 30
};

enum {
    SIDE_BITS = 14, /* of a lossy or lossless WebP */
    SIDE_MASK = (1 << SIDE_BITS) - 1,
    ANIMATED_FLAG = 2
};

typedef struct Size {
    uint32_t width, height;
} Size;

static uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = count - 1; i >= 0; i--) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool starts_with_chunk(const uint8_t *header, const char *name) {
    return memcmp(header + CHUNK_NAME_AT, name, 4) == 0;
}

static bool measure_png(const uint8_t *header, Size *size, Error *error) {
    *size = (Size){png_number(header + PNG_WIDTH_AT), png_number(header + PNG_HEIGHT_AT)};
    return starts_with_chunk(header, "IHDR") || fail(error, "the PNG's header is damaged");
}

static bool measure_webp(const uint8_t *header, Size *size, Error *error) {
    if (starts_with_chunk(header, "VP8 ")) {
        size->width = little_endian(header + LOSSY_SIZE_AT, 2) & SIDE_MASK;
        size->height = little_endian(header + LOSSY_SIZE_AT + 2, 2) & SIDE_MASK;
        return true;
    }
    if (starts_with_chunk(header, "VP8L")) {
        uint32_t bits = little_endian(header + LOSSLESS_SIZE_AT, 4);
        *size = (Size){(bits & SIDE_MASK) + 1, (bits >> SIDE_BITS & SIDE_MASK) + 1};
        return true;
    }
    if (!starts_with_chunk(header, "VP8X")) {
        return fail(error, "the WebP's header is damaged");
    }
    size->width = little_endian(header + EXTENDED_SIZE_AT, 3) + 1;
    size->height = little_endian(header + EXTENDED_SIZE_AT + 3, 3) + 1;
    return !(header[EXTENDED_FLAGS_AT] & ANIMATED_FLAG) ||
           fail(error, "it is an animated WebP, which the game does not read; export the frames "
                       "side by side, as a sprite sheet");
}

static bool measure(const Bytes *encoded, Size *size, Error *error) {
    uint8_t header[HEADER_SIZE] = {0};
    memcpy(header, encoded->data, encoded->size < HEADER_SIZE ? encoded->size : HEADER_SIZE);
    switch (format_of(encoded, error)) {
    case FORMAT_PNG:
        return measure_png(header, size, error);
    case FORMAT_WEBP:
        return measure_webp(header, size, error);
    case FORMAT_FOREIGN:
        return false;
    default:
        return fail(error, "not a PNG or WebP picture");
    }
}

bool picture_measure(Picture *picture, Error *error) {
    Size size = {0};
    if (!measure(&picture->encoded, &size, error)) {
        return false;
    }
    if (size.width == 0 || size.height == 0 || size.width > MAX_PICTURE_SIDE ||
        size.height > MAX_PICTURE_SIDE || size.width * size.height > MAX_PICTURE_PIXELS) {
        return fail(error, "%u by %u pixels, and the limits are 1 to %d a side and %d in all",
                    size.width, size.height, MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS);
    }
    picture->width = (int32_t)size.width;
    picture->height = (int32_t)size.height;
    return true;
}

bool picture_read(const char *path, Picture *picture, Error *error) {
    *picture = (Picture){0};
    if (!file_read(path, MAX_PICTURE_BYTES, &picture->encoded, error)) {
        return false;
    }
    if (!picture_measure(picture, error)) {
        free(picture->encoded.data);
        *picture = (Picture){0};
        return fail_in(error, "%s", path);
    }
    return true;
}

bool picture_for_decoder(const Picture *picture, Bytes *bytes, Error *error) {
    const Bytes *encoded = &picture->encoded;
    if (format_of(encoded, error) == FORMAT_PNG) {
        return png_pare(picture, bytes, error);
    }
    *bytes = (Bytes){memory_copy(encoded->data, encoded->size + 1), encoded->size};
    return true;
}
