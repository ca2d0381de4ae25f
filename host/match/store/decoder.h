/* Reading a container's JSON, which is a stranger's. Every member is required and checked. The
 * first failure is kept, and a read that fails gives the least value that it could have, so a run
 * of reads needs no test between them. Members that are not asked for are passed over. */
#ifndef MATCH_STORE_DECODER_H
#define MATCH_STORE_DECODER_H

#include "match/store/encoder.h"

typedef struct Decoder {
    Bytes attached;
    size_t taken; /* in all, so that the same bytes cannot be made into many copies */
    bool failed;
    Error error;
} Decoder;

/* Returns `holds`. */
bool decoder_require(Decoder *decoder, bool holds, const char *format, ...) PRINTF_LIKE(3, 4);

int32_t decode_int(Decoder *decoder, const json_t *object, const char *key, int32_t low,
                   int32_t high);
int32_t decode_ticks(Decoder *decoder, const json_t *object, const char *key);
uint32_t decode_word(Decoder *decoder, const json_t *object, const char *key);
float decode_float(Decoder *decoder, const json_t *object, const char *key, float low, float high);
bool decode_bool(Decoder *decoder, const json_t *object, const char *key);
uint64_t decode_wide(Decoder *decoder, const json_t *object, const char *key);
/* Returns an index into `choices`. */
int decode_choice(Decoder *decoder, const json_t *object, const char *key,
                  const char *const *choices, int count);
/* The text is made printable. */
void decode_text(Decoder *decoder, const json_t *object, const char *key, char *text, size_t size);
/* Exactly `size` bytes, from hex digits. */
void decode_hex(Decoder *decoder, const json_t *object, const char *key, void *bytes, size_t size);

/* Returns NULL, which jansson takes for an empty one, on failure. */
const json_t *decode_array(Decoder *decoder, const json_t *object, const char *key, size_t least,
                           size_t most);

/* Lends attached bytes, which have no zero after them. */
Bytes decode_bytes(Decoder *decoder, const json_t *object, const char *key, size_t least,
                   size_t most);

typedef void (*ItemDecoder)(Decoder *decoder, const json_t *item, void *owner);
void decode_list(Decoder *decoder, const json_t *object, ListLimit limit, ItemDecoder decode,
                 void *owner);

#endif
