/* Text in double quotes with backslashes, as C and gettext write it. */
#ifndef CONTENT_QUOTED_H
#define CONTENT_QUOTED_H

#include "base/error.h"
#include "base/memory.h"

/* A text that grows, and is not terminated until it is taken. */
typedef LIST(char) Letters;

void letters_add(Letters *letters, const char *text, size_t length);
/* Leaves it empty. Release the result with free. */
char *letters_take(Letters *letters);

/* Adds the text whose opening quote is at `*at`, and moves past the closing one. */
bool quoted_read(const char **at, Letters *letters, Error *error);
/* Adds `length` bytes of `text` with their escapes, in quotes. */
void quoted_write(Letters *letters, const char *text, size_t length);

#endif
