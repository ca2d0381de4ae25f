#include <sodium.h>
#include <string.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

#include "content/map/tiled.h"

#define BYTES_PER_TILE 4

static bool check_count(size_t given, size_t count, Error *error) {
    return given == count || fail(error, "it has %zu tiles for its %zu cells", given, count);
}

static bool read_numbers(const json_t *data, uint32_t *tiles, size_t count, Error *error) {
    if (!check_count(json_array_size(data), count, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!tiled_tile_id(json_array_get(data, i), &tiles[i])) {
            return fail(error, "item %zu of \"data\" is not a tile's id", i + 1);
        }
    }
    return true;
}

/* Each of these says whether `packed` held exactly `size` bytes, and writes no more than that. */
typedef bool (*Unpacker)(const Bytes *packed, void *plain, size_t size);

static bool unpack_plain(const Bytes *packed, void *plain, size_t size) {
    if (packed->size != size) {
        return false;
    }
    memcpy(plain, packed->data, size);
    return true;
}

static bool unpack_deflate(const Bytes *packed, void *plain, size_t size) {
    const int zlib_or_gzip_header = 32;
    z_stream stream = {
        .next_in = (const Bytef *)packed->data,
        .avail_in = (uInt)packed->size,
        .next_out = plain,
        .avail_out = (uInt)size,
    };
    if (inflateInit2(&stream, MAX_WBITS + zlib_or_gzip_header) != Z_OK) {
        return false;
    }
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == size;
    inflateEnd(&stream);
    return whole;
}

static bool unpack_zstd(const Bytes *packed, void *plain, size_t size) {
    return ZSTD_decompress(plain, size, packed->data, packed->size) == size;
}

static Unpacker find_unpacker(const char *compression) {
    if (text_equal(compression, "")) {
        return unpack_plain;
    }
    if (text_equal(compression, "zlib") || text_equal(compression, "gzip")) {
        return unpack_deflate;
    }
    return text_equal(compression, "zstd") ? unpack_zstd : NULL;
}

static uint32_t from_little_endian(const uint32_t *stored) {
    const uint8_t *bytes = (const uint8_t *)stored;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool read_base64(const char *text, size_t length, Unpacker unpack, uint32_t *tiles,
                        size_t count, Error *error) {
    Bytes packed = {memory_new(length, 1), 0};
    bool decoded = sodium_base642bin((unsigned char *)packed.data, length, text, length, " \t\r\n",
                                     &packed.size, NULL, sodium_base64_VARIANT_ORIGINAL) == 0;
    bool unpacked = decoded && unpack(&packed, tiles, count * BYTES_PER_TILE);
    free(packed.data);
    if (!decoded) {
        return fail(error, "\"data\" is not valid base64");
    }
    if (!unpacked) {
        return fail(error, "\"data\" is damaged, or does not hold its %zu cells", count);
    }
    for (size_t i = 0; i < count; i++) {
        tiles[i] = from_little_endian(&tiles[i]);
    }
    return true;
}

static bool read_text(const json_t *layer, const char *text, size_t length, uint32_t *tiles,
                      size_t count, Error *error) {
    const char *encoding = "base64";
    const char *compression = "";
    if (!field_text(layer, "encoding", FIELD_OPTIONAL, &encoding, error) ||
        !field_text(layer, "compression", FIELD_OPTIONAL, &compression, error)) {
        return false;
    }
    if (!text_equal(encoding, "base64")) {
        return fail(error, "\"data\" is text, so the encoding must be base64, not \"%.64s\"",
                    encoding);
    }
    Unpacker unpack = find_unpacker(compression);
    if (!unpack) {
        return fail(error, "unknown compression \"%.64s\"; use zlib, gzip or zstd", compression);
    }
    return read_base64(text, length, unpack, tiles, count, error);
}

/* A stub is what `tiled_file_read` left, unless the file itself wrote one. */
static bool read_stub(const json_t *stub, const char *key, uint32_t all, int32_t *first,
                      int32_t *count) {
    Error ignored;
    return field_int(stub, key, FIELD_REQUIRED, 0, (int32_t)all, first, &ignored) &&
           field_int(stub, "count", FIELD_REQUIRED, 1, (int32_t)all - *first, count, &ignored);
}

bool tile_data_read(const json_t *layer, const json_t *block, const Lifted *lifted, uint32_t *tiles,
                    size_t count, Error *error) {
    const json_t *data = json_object_get(block, "data");
    if (json_is_array(data)) {
        return read_numbers(data, tiles, count, error);
    }
    if (json_is_string(data)) {
        return read_text(layer, json_string_value(data), json_string_length(data), tiles, count,
                         error);
    }
    int32_t first = 0;
    int32_t given = 0;
    if (read_stub(data, "base64", lifted->base64.count, &first, &given)) {
        return read_text(layer, &lifted->base64.items[first], (size_t)given, tiles, count, error);
    }
    if (!read_stub(data, "ids", lifted->ids.count, &first, &given)) {
        return fail(error, "\"data\" must be a list of tiles, or base64");
    }
    if (!check_count((size_t)given, count, error)) {
        return false;
    }
    memcpy(tiles, &lifted->ids.items[first], count * sizeof *tiles);
    return true;
}
