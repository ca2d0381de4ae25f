/* Stepping through the keys of JSON text without building its tree. It judges nothing: whatever is
 * wrong with the text is left for the parser to name. */
#ifndef CONTENT_JSON_KEYS_H
#define CONTENT_JSON_KEYS_H

#include "os/files.h"

/* Starts with `at` on text that ends with a zero, and the rest zeroed. */
typedef struct KeyWalk {
    const char *at;  /* after a step, the start of the key's value; a caller may skip that */
    const char *key; /* as written, without its quotes */
    size_t key_length;
    int64_t depth; /* 1 for a key of the outermost object */
    size_t values; /* about how many have been passed */
} KeyWalk;

/* False at the end of the text. */
bool key_walk_step(KeyWalk *walk);
bool key_walk_is_at(const KeyWalk *walk, const char *key);

#endif
