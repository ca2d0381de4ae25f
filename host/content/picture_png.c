/* A PNG as a decoder may safely have it. SDL_image spins for ever on one that is cut short, and
 * libpng unpacks all that it is given: text, profiles, and pixels past the last row. */
#include "content/picture_png.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    SIGNATURE_SIZE = 8,
    NAME_AT = 4,
    BODY_AT = 8,
    CHUNK_OVERHEAD = 12, /* the length, the name and the checksum */
    WIDEST_PIXEL = 8,
    /* Packed pixels any shorter unpack in a moment, whatever they hold. */
    HARMLESS_SIZE = 128 << 10
};

static bool is_named(const uint8_t *chunk, const char *name) {
    return memcmp(chunk + NAME_AT, name, BODY_AT - NAME_AT) == 0;
}

static bool is_needed(const uint8_t *chunk) {
    return is_named(chunk, "IHDR") || is_named(chunk, "PLTE") || is_named(chunk, "tRNS") ||
           is_named(chunk, "IDAT") || is_named(chunk, "IEND");
}

/* Says whether it met the last chunk. */
static bool copy_needed_chunks(const Bytes *file, Bytes *kept) {
    memcpy(kept->data, file->data, SIGNATURE_SIZE);
    kept->size = SIGNATURE_SIZE;
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= file->size;) {
        const uint8_t *chunk = (const uint8_t *)file->data + at;
        size_t size = (size_t)png_number(chunk) + CHUNK_OVERHEAD;
        if (size > file->size - at) {
            return false;
        }
        if (is_needed(chunk)) {
            memcpy(kept->data + kept->size, chunk, size);
            kept->size += size;
        }
        if (is_named(chunk, "IEND")) {
            return true;
        }
        at += size;
    }
    return false;
}

/* Damage is left for the decoder to name. */
static bool unpacks_within(const Bytes *png, size_t most) {
    z_stream stream = {0};
    int status = inflateInit(&stream);
    for (size_t at = SIGNATURE_SIZE; at < png->size && status == Z_OK;) {
        const uint8_t *chunk = (const uint8_t *)png->data + at;
        stream.next_in = chunk + BODY_AT;
        stream.avail_in = is_named(chunk, "IDAT") ? png_number(chunk) : 0;
        while (stream.avail_in > 0 && status == Z_OK && stream.total_out <= most) {
            uint8_t discarded[1 << 16];
            stream.next_out = discarded;
            stream.avail_out = sizeof discarded;
            status = inflate(&stream, Z_NO_FLUSH);
        }
        at += (size_t)png_number(chunk) + CHUNK_OVERHEAD;
    }
    bool is_within = stream.total_out <= most;
    inflateEnd(&stream);
    return is_within;
}

uint32_t png_number(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

bool png_pare(const Picture *picture, Bytes *pared, Error *error) {
    /* Each row has a byte for its filter, and interlacing makes up to twice as many rows. */
    size_t most = ((size_t)picture->width + 1) * (size_t)picture->height * WIDEST_PIXEL;
    *pared = (Bytes){memory_new(picture->encoded.size + 1, 1), 0};
    bool is_sound = (copy_needed_chunks(&picture->encoded, pared) ||
                     fail(error, "the picture is damaged: it is cut short")) &&
                    (pared->size < HARMLESS_SIZE || unpacks_within(pared, most) ||
                     fail(error, "the picture is damaged: it holds more pixels than its size"));
    if (!is_sound) {
        free(pared->data);
    }
    return is_sound;
}
