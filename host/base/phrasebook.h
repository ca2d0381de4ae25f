/* The translations that a catalogue gives, and that are fit to use. */
#ifndef BASE_PHRASEBOOK_H
#define BASE_PHRASEBOOK_H

#include "base/memory.h"
#include "base/plural.h"

/* What is to be translated. */
typedef struct Phrase {
    const char *context; /* or NULL */
    const char *english;
    const char *plural; /* or NULL */
} Phrase;

typedef struct Translation {
    Phrase phrase;
    const char *forms[MAX_PLURAL_FORMS]; /* NULL after the last */
} Translation;

typedef struct Phrasebook {
    PluralRule rule;
    LIST(Translation) translations; /* in order of phrase */
    struct Phrasebook *fallback;    /* for what this one lacks; or NULL */
} Phrasebook;

/* By context and English, as gettext tells entries apart. */
int phrase_compare(const Phrase *a, const Phrase *b);
/* Whether their plurals are the same too. */
bool phrase_equal(const Phrase *a, const Phrase *b);

/* Copies of its texts, which the other releases. */
Translation translation_copy(const Translation *translation);
void translation_free(Translation *translation);

/* These three take NULL for an empty one, and go through its fallbacks too. */

/* NULL if it has none. */
const char *phrasebook_find(const Phrasebook *book, Phrase phrase, int64_t count);
bool phrasebook_equal(const Phrasebook *a, const Phrasebook *b);
void phrasebook_free(Phrasebook *book);

#endif
