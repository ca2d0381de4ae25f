/* Plugins' descriptions, kept between runs. An entry is used only if everything that it was made
 * from is the same to the byte and it is itself undamaged, so nothing ever has to clear one. */
#ifndef MATCH_CACHE_H
#define MATCH_CACHE_H

#include "match/roster.h"

typedef struct Digest {
    unsigned char bytes[32];
} Digest;

typedef struct Cache {
    Path folder;
    Digest worker; /* of the program that makes descriptions */
} Cache;

Cache cache_open(const Places *places);

/* Both take a roster of one. Release the description with free; it is NULL if there is none. */
Description *cache_load(const Cache *cache, const Roster *roster);
/* A cache that cannot be written only makes the next start slower. */
void cache_store(const Cache *cache, const Roster *roster, const Description *description);

#endif
