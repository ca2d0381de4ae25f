/* A language's rule for plurals, as a catalogue's Plural-Forms gives it: an expression of C in n.
 */
#ifndef BASE_PLURAL_H
#define BASE_PLURAL_H

#include <stdint.h>

#include "base/error.h"

#define MAX_PLURAL_FORMS 8
#define MAX_PLURAL_RULE 512 /* bytes */
#define MAX_PLURAL_NESTING 32

typedef struct PluralRule {
    uint32_t forms;
    char expression[MAX_PLURAL_RULE + 1];
} PluralRule;

/* Reads "nplurals=2; plural=(n > 1);", and tries it on the first counts. */
bool plural_rule_read(const char *text, PluralRule *rule, Error *error);
/* `rule->forms` if it has none for this count, as when it would divide by zero. */
uint32_t plural_form(const PluralRule *rule, uint64_t count);

#endif
