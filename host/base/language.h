/* The player's language. Every text that a player reads goes through one of these, as a whole
 * sentence, where it is drawn. `./run words` collects them: see docs/translating.md.
 *
 * Any thread may call them. What they return lasts as long as the program, or is the argument
 * itself; and it takes the same printf arguments as the English does. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <stdint.h>

#include "base/phrasebook.h"

#define LANGUAGE_CODE_SIZE 24
#define ENGLISH "en"
#define PSEUDO_LANGUAGE "pseudo"

#define FORMAT_FROM(argument) __attribute__((format_arg(argument)))

const char *tr(const char *english) FORMAT_FROM(1);
/* For English that has more than one meaning: tr_in("verb", "Save"). */
const char *tr_in(const char *context, const char *english) FORMAT_FROM(2);
/* Picks a form, and no more: text_print(tr_count("%d foe", "%d foes", count), count). */
const char *tr_count(const char *one, const char *many, int64_t count) FORMAT_FROM(1)
    FORMAT_FROM(2);

/* A plugin's text, by that plugin's phrasebook, which may be NULL. It is never a format, and lasts
 * only as long as the phrasebook. */
const char *tr_from(const Phrasebook *phrasebook, const char *text);

/* These only mark a text in a table, or in the worker. It goes through tr or tr_in when shown. */
#define TR_LATER(english) english
#define TR_LATER_IN(context, english) english

typedef struct Numeral {
    char text[96];
} Numeral;

/* With the language's separators, and no zeros at the end of a fraction: 12,500 or 1.25. */
Numeral tr_number(double value, int most_decimals);

/* "en", "pt_BR" or "pseudo". */
const char *language_code(void);
/* Changes whenever the language does, for what keeps translated text from frame to frame. It is 0
 * until one is chosen, as on the command line, where all text stays as it was written. */
uint32_t language_changes(void);

/* For match/languages.h, which is what others call. It takes over `phrasebook`, which may be NULL.
 * One thread at a time may call it. */
void language_use(const char *code, Phrasebook *phrasebook);

#endif
