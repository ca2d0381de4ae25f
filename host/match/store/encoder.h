/* Making the JSON of a container, and the bytes that it refers to. */
#ifndef MATCH_STORE_ENCODER_H
#define MATCH_STORE_ENCODER_H

#include <cinder/vec.h>

#include "match/store/container.h"

/* A long list is attached as lines of JSON, so that a reader holds one item's tree at a time. */
typedef struct ListLimit {
    const char *key;
    uint32_t count;
} ListLimit;

#define MAX_LIST_BYTES ((size_t)128 << 20)

typedef LIST(char) Buffer;

/* Starts zeroed. It refuses whatever a Decoder would, and the first failure is kept. */
typedef struct Encoder {
    Buffer attached;
    bool failed;
    Error error;
} Encoder;

/* Notes that there are more than `limit` of something. */
void encoder_refuse(Encoder *encoder, const char *what, size_t limit);

/* Returns the JSON that refers to them. */
json_t *encode_bytes(Encoder *encoder, const void *data, size_t size);

typedef json_t *(*ItemEncoder)(Encoder *encoder, const void *items, uint32_t index);
void encode_list(Encoder *encoder, json_t *object, ListLimit limit, ItemEncoder encode,
                 const void *items, uint32_t count);

json_t *encode_point(CinderVec point);
/* As hex digits, since JSON's numbers do not hold 64 bits. */
json_t *encode_wide(uint64_t value);
/* Made printable first: JSON holds only good UTF-8. */
json_t *encode_text(const char *text);

#endif
