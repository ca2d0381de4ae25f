/* Failures that a person will read. A function that can fail takes an Error last, and returns
 * false or NULL after filling it in. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/text.h"

typedef struct Error {
    char text[1024];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "context: " before the text. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return fail(error, ...)`. Macros, so that static analysis sees the false. */
#define fail(error, ...) (error_set((error), __VA_ARGS__), false)
#define fail_in(error, ...) (error_prefix((error), __VA_ARGS__), false)

#endif
