/* Why a match halted. */
#ifndef MATCH_FAULT_H
#define MATCH_FAULT_H

#include "base/error.h"
#include "base/trail.h"
#include "protocol/description.h"

#define FAULT_NAME_SIZE 128

typedef struct Fault {
    bool hang; /* or else a crash, which covers a worker that answers with nonsense */
    int32_t tick;
    char plugin[ID_SIZE];          /* "" if no plugin was running */
    char definition[FULL_ID_SIZE]; /* "" if none */
    const char *callback;          /* "" if none */
    /* Where in the plugin's own code it was: "" or 0 for what its library does not tell. */
    char function[FAULT_NAME_SIZE];
    char file[FAULT_NAME_SIZE]; /* without its folder */
    int32_t line;
    Error summary; /* all of that as a sentence for the player */
} Fault;

/* Fills in the plugin, definition and callback from the trail of a worker that has been ended.
 * `description` is NULL if the worker never gave one. */
void fault_locate(Fault *fault, const Trail *trail, const Setup *setup,
                  const Description *description);

/* Writes the summary from the other fields. Its tick is left out before a match has `started`. */
void fault_summarise(Fault *fault, const char *cause, bool started);

#endif
