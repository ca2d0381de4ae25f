#include "cli/verb.h"

#include <stdio.h>

void print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(value);
}

void print_problem(const char *format, ...) {
    char text[2 * sizeof(Error)];
    va_list values;
    va_start(values, format);
    text_vformat(text, sizeof text, format, values);
    va_end(values);
    text_make_printable(text, sizeof text);
    fprintf(stderr, "cinder: %s\n", text);
}
