/* A verb's command line. A verb takes each option that it knows, then its plain words, and then
 * asks `arguments_finish` whether all was well. Values are "--name value" or "--name=value". */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <stdint.h>

#include "base/error.h"

typedef struct Arguments {
    char **words; /* one that has been taken becomes NULL */
    int count;
    bool mistaken;
    Error mistake; /* the first */
} Arguments;

bool arguments_flag(Arguments *arguments, const char *name);
/* The first value of an option that may be repeated, and the next on each call; then NULL. */
const char *arguments_next_text(Arguments *arguments, const char *name);

/* These take an option that may be given once. Without it, they return NULL or `otherwise`. */
const char *arguments_text(Arguments *arguments, const char *name);
int64_t arguments_number(Arguments *arguments, const char *name, int64_t least, int64_t most,
                         int64_t otherwise);
/* Returns an index into `choices`, which match in any letter case. */
int arguments_choice(Arguments *arguments, const char *name, const char *const *choices, int count,
                     int otherwise);

/* The first word left that is not an option, or NULL. */
const char *arguments_word(Arguments *arguments);
/* How many words have not been taken. */
int arguments_left(const Arguments *arguments);

/* Notes a mistake that only the verb can see. */
void arguments_reject(Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);
/* False if there was a mistake, or a word is left over. The verb then returns STATUS_USAGE. */
bool arguments_finish(Arguments *arguments);

#endif
