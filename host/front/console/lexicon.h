/* The words that may stand in each place of a console's line. */
#ifndef FRONT_CONSOLE_LEXICON_H
#define FRONT_CONSOLE_LEXICON_H

#include "front/console/order.h"

/* They point into the vocabulary. Release `items` with free. */
typedef LIST(const char *) Lexicon;

/* Full ids, of all but the game's own. */
Lexicon lexicon_of_units(const Vocabulary *vocabulary);
Lexicon lexicon_of_heroes(const Vocabulary *vocabulary);
/* Empty if there is no such hero. */
Lexicon lexicon_of_categories(const Vocabulary *vocabulary, const char *hero);

typedef struct Word {
    char text[LINE_SIZE];
} Word;

/* Moves `rest` past its next word and the spaces round that. The word is "" at the end. */
Word take_word(const char **rest);

#endif
