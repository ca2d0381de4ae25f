#include "match/store/container.h"

#include <limits.h>
#include <sodium.h>
#include <string.h>
#include <zstd.h>

#include "base/language.h"

/* Everything before JSON_SIZE_AT, and the checksum at the end, stay so in every format. That is how
 * any game can tell a newer file from a damaged one. */
enum {
    MARK_SIZE = 8,
    TAG_SIZE = 4,
    RELEASE_SIZE = 32,

    TAG_AT = MARK_SIZE,
    FORMAT_AT = TAG_AT + TAG_SIZE,
    RELEASE_AT = FORMAT_AT + sizeof(uint32_t),
    JSON_SIZE_AT = RELEASE_AT + RELEASE_SIZE,
    ATTACHED_SIZE_AT = JSON_SIZE_AT + sizeof(uint32_t),
    BODY_AT = ATTACHED_SIZE_AT + sizeof(uint32_t)
};

static const char mark[MARK_SIZE] = {'\x89', 'C', 'I', 'N', 'D', 'E', 'R', '\n'};
static const char *const tags[CONTAINER_KIND_COUNT] = {"SAVE", "PLAY"};
static const char *const nouns[CONTAINER_KIND_COUNT] = {TR_LATER("save"), TR_LATER("replay")};

void put_word(void *bytes, uint32_t value) {
    for (size_t i = 0; i < sizeof value; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)(value >> (CHAR_BIT * i));
    }
}

uint32_t get_word(const void *bytes) {
    uint32_t value = 0;
    for (size_t i = 0; i < sizeof value; i++) {
        value |= (uint32_t)((const uint8_t *)bytes)[i] << (CHAR_BIT * i);
    }
    return value;
}

static void sum_up(const char *data, size_t size, void *checksum) {
    crypto_generichash(checksum, CHECKSUM_SIZE, (const unsigned char *)data, size, NULL, 0);
}

bool container_pack(const Container *container, Bytes *file, Error *error) {
    const Bytes *attached = &container->attached;
    size_t json_size = json_dumpb(container->root, NULL, 0, JSON_COMPACT);
    size_t size = attached->size + json_size;
    char *body = memory_new(size + 1, 1);
    if (attached->size > 0) {
        memcpy(body, attached->data, attached->size);
    }
    json_dumpb(container->root, body + attached->size, json_size, JSON_COMPACT);

    size_t room = ZSTD_compressBound(size);
    char *data = memory_new(BODY_AT + room + CHECKSUM_SIZE + 1, 1);
    size_t packed = ZSTD_compress(data + BODY_AT, room, body, size, ZSTD_CLEVEL_DEFAULT);
    free(body);
    if (ZSTD_isError(packed)) {
        free(data);
        return fail(error, tr("it could not be compressed: %s"), ZSTD_getErrorName(packed));
    }
    memcpy(data, mark, MARK_SIZE);
    memcpy(data + TAG_AT, tags[container->kind], TAG_SIZE);
    put_word(data + FORMAT_AT, FORMAT_VERSION);
    text_copy(data + RELEASE_AT, RELEASE_SIZE, CINDER_VERSION);
    put_word(data + JSON_SIZE_AT, (uint32_t)json_size);
    put_word(data + ATTACHED_SIZE_AT, (uint32_t)attached->size);
    sum_up(data, BODY_AT + packed, data + BODY_AT + packed);
    *file = (Bytes){data, BODY_AT + packed + CHECKSUM_SIZE};
    return true;
}

static bool check_frame(const Bytes *file, ContainerKind kind, Error *error) {
    if (file->size == 0) {
        return fail(error, tr("damaged: it is empty"));
    }
    if (memcmp(file->data, mark, file->size < MARK_SIZE ? file->size : MARK_SIZE) != 0) {
        return fail(error, tr("not a Gates of Cinder %s, or damaged at its start"),
                    tr(nouns[kind]));
    }
    if (file->size < BODY_AT + CHECKSUM_SIZE) {
        return fail(error, tr("damaged: it is cut short"));
    }
    unsigned char checksum[CHECKSUM_SIZE];
    size_t covered = file->size - CHECKSUM_SIZE;
    sum_up(file->data, covered, checksum);
    return memcmp(checksum, file->data + covered, CHECKSUM_SIZE) == 0 ||
           fail(error, tr("damaged: it has been cut short or changed, for its checksum is wrong"));
}

static bool check_format(const Bytes *file, Error *error) {
    uint32_t format = get_word(file->data + FORMAT_AT);
    char release[RELEASE_SIZE];
    memcpy(release, file->data + RELEASE_AT, RELEASE_SIZE);
    text_make_printable(release, sizeof release);
    return format <= FORMAT_VERSION ||
           fail(error,
                tr("it is in format %u, from version %s of the game, and this is version %s, which "
                   "reads up to format %d: update the game"),
                format, release, CINDER_VERSION, FORMAT_VERSION);
}

static bool check_kind(const Bytes *file, ContainerKind kind, Error *error) {
    for (int other = 0; other < CONTAINER_KIND_COUNT; other++) {
        if (memcmp(file->data + TAG_AT, tags[other], TAG_SIZE) == 0) {
            return other == (int)kind ||
                   fail(error, tr("it is a %s, not a %s"), tr(nouns[other]), tr(nouns[kind]));
        }
    }
    return fail(error, tr("not a Gates of Cinder %s"), tr(nouns[kind]));
}

static bool unpack_body(const Bytes *file, Container *container, Error *error) {
    size_t json_size = get_word(file->data + JSON_SIZE_AT);
    size_t attached_size = get_word(file->data + ATTACHED_SIZE_AT);
    if (json_size > MAX_JSON_BYTES || attached_size > MAX_ATTACHED_BYTES) {
        return fail(error,
                    tr("too large once unpacked: the limits are %zu bytes of JSON and %zu more"),
                    MAX_JSON_BYTES, MAX_ATTACHED_BYTES);
    }
    size_t size = attached_size + json_size;
    char *body = memory_new(size + 1, 1);
    size_t packed = file->size - BODY_AT - CHECKSUM_SIZE;
    json_error_t problem = {.text = "it does not unpack to the size that it gives"};
    if (ZSTD_decompress(body, size, file->data + BODY_AT, packed) == size) {
        container->root =
            json_loadb(body + attached_size, json_size, JSON_REJECT_DUPLICATES, &problem);
    }
    if (!container->root) {
        free(body);
        text_make_printable(problem.text, sizeof problem.text);
        return fail(error, tr("damaged: %s"), problem.text);
    }
    body[attached_size] = '\0';
    container->attached = (Bytes){body, attached_size};
    return true;
}

Soundness container_unpack(const Bytes *file, Container *container, Error *error) {
    *container = (Container){.kind = container->kind};
    if (!check_frame(file, container->kind, error)) {
        return FILE_DAMAGED;
    }
    if (!check_format(file, error)) {
        return FILE_TOO_NEW;
    }
    bool unpacked = check_kind(file, container->kind, error) && unpack_body(file, container, error);
    return unpacked ? FILE_SOUND : FILE_DAMAGED;
}

void container_free(Container *container) {
    json_decref(container->root);
    free(container->attached.data);
}
