#include "content/picture.h"

#include <string.h>

/* The signature, then the length and type of the chunk that must come first. */
static const char png_start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

enum {
    WIDTH_AT = sizeof png_start - 1,
    HEIGHT_AT = WIDTH_AT + 4,
    HEADER_SIZE = HEIGHT_AT + 4
};

static uint32_t big_endian(const char *bytes) {
    uint32_t value = 0;
    for (int i = 0; i < 4; i++) {
        value = value << 8 | (unsigned char)bytes[i];
    }
    return value;
}

bool picture_measure(Picture *picture, Error *error) {
    if (picture->encoded.size < HEADER_SIZE ||
        memcmp(picture->encoded.data, png_start, WIDTH_AT) != 0) {
        return fail(error, "not a PNG picture");
    }
    uint32_t width = big_endian(picture->encoded.data + WIDTH_AT);
    uint32_t height = big_endian(picture->encoded.data + HEIGHT_AT);
    if (width == 0 || height == 0 || width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE ||
        width * height > MAX_PICTURE_PIXELS) {
        return fail(error, "%u by %u pixels, and the limits are 1 to %d a side and %d in all",
                    width, height, MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS);
    }
    picture->width = (int32_t)width;
    picture->height = (int32_t)height;
    return true;
}

bool picture_read(const char *path, Picture *picture, Error *error) {
    *picture = (Picture){0};
    if (!file_read(path, MAX_PICTURE_BYTES, &picture->encoded, error)) {
        return false;
    }
    if (!picture_measure(picture, error)) {
        free(picture->encoded.data);
        return fail_in(error, "%s", path);
    }
    return true;
}
