#include "base/error.h"

#include "base/language.h"

void error_set(Error *error, const char *format, ...) {
    /* Through a copy, so that the old text can be an argument. */
    Error made;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    *error = made;
}

void error_prefix(Error *error, const char *format, ...) {
    Error context;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(context.text, sizeof context.text, format, arguments);
    va_end(arguments);
    error_set(error, tr("%s: %s"), context.text, error->text);
}
