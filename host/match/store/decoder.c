#include "match/store/decoder.h"

#include <limits.h>
#include <sodium.h>
#include <string.h>

#include <cinder/types.h>

#include "content/choice.h"
#include "content/fields.h"

bool decoder_require(Decoder *decoder, bool holds, const char *format, ...) {
    if (!holds && !decoder->failed) {
        decoder->failed = true;
        va_list values;
        va_start(values, format);
        text_vformat(decoder->error.text, sizeof decoder->error.text, format, values);
        va_end(values);
    }
    return holds;
}

static void note(Decoder *decoder, bool read, const Error *error) {
    decoder_require(decoder, read, "%s", read ? "" : error->text);
}

int32_t decode_int(Decoder *decoder, const json_t *object, const char *key, int32_t low,
                   int32_t high) {
    int32_t value = low;
    Error error;
    note(decoder, field_int(object, key, FIELD_REQUIRED, low, high, &value, &error), &error);
    return value;
}

int32_t decode_ticks(Decoder *decoder, const json_t *object, const char *key) {
    return decode_int(decoder, object, key, 0, CINDER_MAX_TICKS);
}

uint32_t decode_word(Decoder *decoder, const json_t *object, const char *key) {
    const json_t *member = json_object_get(object, key);
    json_int_t value = json_integer_value(member);
    bool fits = json_is_integer(member) && value >= 0 && value <= UINT32_MAX;
    return decoder_require(decoder, fits, "\"%s\" must be a number of 32 bits", key)
               ? (uint32_t)value
               : 0;
}

float decode_float(Decoder *decoder, const json_t *object, const char *key, float low, float high) {
    float value = low;
    Error error;
    note(decoder, field_float(object, key, FIELD_REQUIRED, low, high, &value, &error), &error);
    return value;
}

bool decode_bool(Decoder *decoder, const json_t *object, const char *key) {
    bool value = false;
    Error error;
    note(decoder, field_bool(object, key, FIELD_REQUIRED, &value, &error), &error);
    return value;
}

static const char *lend_text(Decoder *decoder, const json_t *object, const char *key) {
    const char *text = "";
    Error error;
    note(decoder, field_text(object, key, FIELD_REQUIRED, &text, &error), &error);
    return text;
}

void decode_text(Decoder *decoder, const json_t *object, const char *key, char *text, size_t size) {
    decoder_require(decoder, text_copy(text, size, lend_text(decoder, object, key)),
                    "\"%s\" is longer than %zu bytes", key, size - 1);
    text_make_printable(text, size);
}

void decode_hex(Decoder *decoder, const json_t *object, const char *key, void *bytes, size_t size) {
    const char *digits = lend_text(decoder, object, key);
    bool read = strlen(digits) == 2 * size &&
                sodium_hex2bin(bytes, size, digits, 2 * size, NULL, NULL, NULL) == 0;
    decoder_require(decoder, read, "\"%s\" must be %zu hex digits", key, 2 * size);
}

uint64_t decode_wide(Decoder *decoder, const json_t *object, const char *key) {
    uint8_t bytes[sizeof(uint64_t)] = {0};
    decode_hex(decoder, object, key, bytes, sizeof bytes);
    uint64_t value = 0;
    for (size_t i = 0; i < sizeof bytes; i++) {
        value = value << CHAR_BIT | bytes[i];
    }
    return value;
}

int decode_choice(Decoder *decoder, const json_t *object, const char *key,
                  const char *const *choices, int count) {
    size_t index = 0;
    Error error;
    const char *word = lend_text(decoder, object, key);
    if (!choice_find(choices, (size_t)count, word, &index, &error)) {
        decoder_require(decoder, false, "\"%s\": %s", key, error.text);
    }
    return (int)index;
}

const json_t *decode_array(Decoder *decoder, const json_t *object, const char *key, size_t least,
                           size_t most) {
    const json_t *array = json_object_get(object, key);
    size_t count = json_array_size(array);
    return decoder_require(decoder, json_is_array(array) && count >= least && count <= most,
                           "\"%s\" must be a list of %zu to %zu", key, least, most)
               ? array
               : NULL;
}

Bytes decode_bytes(Decoder *decoder, const json_t *object, const char *key, size_t least,
                   size_t most) {
    const json_t *place = json_object_get(object, key);
    decoder_require(decoder, json_is_object(place), "\"%s\" is missing", key);
    size_t at = decode_word(decoder, place, "at");
    size_t size = decode_word(decoder, place, "size");
    size_t total = decoder->attached.size;
    decoder_require(decoder, at <= total && size <= total - at && size <= total - decoder->taken,
                    "\"%s\" is not among the attached bytes", key);
    decoder_require(decoder, size >= least && size <= most, "\"%s\" must be %zu to %zu bytes", key,
                    least, most);
    if (decoder->failed) {
        return (Bytes){decoder->attached.data, 0};
    }
    decoder->taken += size;
    return (Bytes){decoder->attached.data + at, size};
}

static void decode_line(Decoder *decoder, Bytes line, ItemDecoder decode, void *owner) {
    if (!decoder_require(decoder, line.size <= MAX_JSON_BYTES, "it is longer than %zu bytes",
                         MAX_JSON_BYTES)) {
        return;
    }
    json_t *item = json_loadb(line.data, line.size, JSON_REJECT_DUPLICATES, NULL);
    if (decoder_require(decoder, json_is_object(item), "it is not a JSON object")) {
        decode(decoder, item, owner);
    }
    json_decref(item);
}

void decode_list(Decoder *decoder, const json_t *object, ListLimit limit, ItemDecoder decode,
                 void *owner) {
    Bytes lines = decode_bytes(decoder, object, limit.key, 0, MAX_LIST_BYTES);
    uint32_t count = 0;
    for (size_t at = 0; at < lines.size && !decoder->failed;) {
        const char *end = memchr(lines.data + at, '\n', lines.size - at);
        Bytes line = {lines.data + at, end ? (size_t)(end - lines.data) - at : lines.size - at};
        at += line.size + 1;
        if (decoder_require(decoder, ++count <= limit.count, "the limit is %u", limit.count)) {
            decode_line(decoder, line, decode, owner);
        }
        if (decoder->failed) {
            error_prefix(&decoder->error, "item %u of \"%s\"", count, limit.key);
        }
    }
}
