/* Running another program, such as a build tool, with the user's own rights and environment. */
#ifndef OS_PROGRAM_H
#define OS_PROGRAM_H

#include <stdint.h>

#include "base/error.h"

typedef enum ProgramOutput {
    PROGRAM_OUTPUT_SHOWN, /* on standard error, which leaves standard output to us */
    PROGRAM_OUTPUT_DROPPED
} ProgramOutput;

/* `words` ends with NULL, and no shell reads it; the first is looked for in the PATH. It fails if
 * the program cannot be started. Otherwise it waits, and says whether the exit status was 0. */
bool program_run(const char *const *words, ProgramOutput output, bool *succeeded, Error *error);

/* How many programs are worth running at once. */
uint32_t processor_count(void);

#endif
