#include <sodium.h>
#include <string.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

#include "content/map/reader.h"

#define BYTES_PER_TILE 4

static bool read_numbers(const json_t *data, uint32_t *tiles, size_t count, Error *error) {
    if (json_array_size(data) != count) {
        return fail(error, "it has %zu tiles, and the map has %zu cells", json_array_size(data),
                    count);
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(data, i);
        json_int_t id = json_integer_value(item);
        if (!json_is_integer(item) || id < 0 || id > UINT32_MAX) {
            return fail(error, "item %zu of \"data\" is not a tile's id", i + 1);
        }
        tiles[i] = (uint32_t)id;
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

static bool read_base64(const char *text, Unpacker unpack, uint32_t *tiles, size_t count,
                        Error *error) {
    size_t length = strlen(text);
    Bytes packed = {memory_new(length, 1), 0};
    bool decoded = sodium_base642bin((unsigned char *)packed.data, length, text, length, " \t\r\n",
                                     &packed.size, NULL, sodium_base64_VARIANT_ORIGINAL) == 0;
    bool unpacked = decoded && unpack(&packed, tiles, count * BYTES_PER_TILE);
    free(packed.data);
    if (!decoded) {
        return fail(error, "\"data\" is not valid base64");
    }
    if (!unpacked) {
        return fail(error, "\"data\" is damaged, or does not hold the map's %zu cells", count);
    }
    for (size_t i = 0; i < count; i++) {
        tiles[i] = from_little_endian(&tiles[i]);
    }
    return true;
}

bool tile_data_read(const json_t *layer, uint32_t *tiles, size_t count, Error *error) {
    const char *encoding = "csv";
    const char *compression = "";
    if (!field_text(layer, "encoding", FIELD_OPTIONAL, &encoding, error) ||
        !field_text(layer, "compression", FIELD_OPTIONAL, &compression, error)) {
        return false;
    }
    if (text_equal(encoding, "csv")) {
        const json_t *numbers = NULL;
        return field_array(layer, "data", FIELD_REQUIRED, &numbers, error) &&
               read_numbers(numbers, tiles, count, error);
    }
    if (!text_equal(encoding, "base64")) {
        return fail(error, "unknown encoding \"%.64s\"; use csv or base64", encoding);
    }
    Unpacker unpack = find_unpacker(compression);
    if (!unpack) {
        return fail(error, "unknown compression \"%.64s\"; use zlib, gzip or zstd", compression);
    }
    const char *text = "";
    return field_text(layer, "data", FIELD_REQUIRED, &text, error) &&
           read_base64(text, unpack, tiles, count, error);
}
