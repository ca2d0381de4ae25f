/* A build's errors and warnings, picked out of all that its tools print. */
#ifndef WORKSHOP_DIAGNOSTICS_H
#define WORKSHOP_DIAGNOSTICS_H

#include "os/files.h"

#define MAX_QUOTE 256

typedef struct Diagnostic {
    bool is_error;
    char file[256]; /* within the plugin's folder if it lies there; "" if none is named */
    int32_t line;   /* or 0 */
    Error message;
    char quote[MAX_QUOTE];         /* the line of code, or "" */
    uint32_t mark_start, mark_end; /* the bytes of it that are at fault */
} Diagnostic;

/* Errors come first, and each sort in the order in which it was printed. */
typedef LIST(Diagnostic) Diagnostics;

/* Reads GCC's, Clang's, the linker's, CMake's and the game's own. A build that has `failed` always
 * gets an error. Release `items` with free. */
Diagnostics diagnostics_read(const Names *lines, const char *folder, bool failed);

uint32_t diagnostics_count_errors(const Diagnostics *diagnostics);

#endif
