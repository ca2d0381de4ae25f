/* The translations that one catalogue gives. */
#ifndef BASE_PHRASEBOOK_H
#define BASE_PHRASEBOOK_H

#include <stdint.h>

typedef struct Phrasebook Phrasebook;

/* What is to be translated. */
typedef struct Phrase {
    const char *context; /* or NULL */
    const char *english;
    const char *plural; /* or NULL */
} Phrase;

#endif
