/* The game's end of one worker process. Whatever the process does, these functions return, and give
 * either checked data or a Fault. */
#ifndef MATCH_WORKER_H
#define MATCH_WORKER_H

#include "match/fault.h"
#include "match/roster.h"

typedef struct Worker Worker;

typedef enum WorkerState {
    WORKER_IDLE,
    WORKER_BUSY,
    WORKER_FAILED /* its process has been ended */
} WorkerState;

/* Has a short-lived worker describe a roster of one. Release the result with free. */
Description *worker_describe(const Places *places, const Roster *roster, Error *error);

/* Returns an idle worker at tick 0. `roster` must outlast it. */
Worker *worker_start(const Places *places, const Roster *roster, const Battlefield *battlefield,
                     Error *error);
void worker_end(Worker *worker);

WorkerState worker_state(const Worker *worker);
const Description *worker_description(const Worker *worker);
/* NULL unless it has failed. */
const Fault *worker_fault(const Worker *worker);

/* For an idle worker, which becomes busy. */
void worker_ask(Worker *worker, const Advance *advance);
/* For a busy one. Returns its report, which lasts until the next; or NULL if it fails, or is still
 * busy after `seconds`, which may be INFINITY. */
const Report *worker_wait(Worker *worker, double seconds);

#endif
