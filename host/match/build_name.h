/* What tells one build of a plugin from another: the BLAKE2b hash of its library. */
#ifndef MATCH_BUILD_NAME_H
#define MATCH_BUILD_NAME_H

#include <stdint.h>

#define BUILD_HASH_SIZE 32

/* The hash in hex. */
typedef struct BuildName {
    char text[2 * BUILD_HASH_SIZE + 1];
} BuildName;

BuildName build_name(const uint8_t build[BUILD_HASH_SIZE]);

#endif
