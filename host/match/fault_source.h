/* Finding the function and line of a fault. No library is parsed in this process. */
#ifndef MATCH_FAULT_SOURCE_H
#define MATCH_FAULT_SOURCE_H

#include "match/fault.h"
#include "match/roster.h"
#include "os/process.h"

/* Before a worker is ended: gives it a moment to write its StackNote, if it has not. */
void fault_ask_worker(Process worker, Handle channel);

/* Afterwards: fills in the function, file and line of a fault that names its plugin, as far as the
 * program `locator` finds them in time. */
void fault_find_source(Fault *fault, const StackNote *note, const Roster *roster,
                       const char *locator);

/* Gives that program an Inquiry in shared memory, and at most so long to answer it. */
void locator_run(const char *locator, Handle inquiry, double seconds);

#endif
