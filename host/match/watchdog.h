/* Telling a worker that is slow from one that will never answer. */
#ifndef MATCH_WATCHDOG_H
#define MATCH_WATCHDOG_H

#include "os/process.h"

/* How often it wants to look. Looking more often costs nothing. */
#define WATCHDOG_PERIOD 0.05

typedef enum Verdict {
    VERDICT_HEALTHY,
    VERDICT_HUNG,
    VERDICT_BLOATED
} Verdict;

typedef struct Watchdog {
    Process process;
    uint64_t memory_limit;
    double looked_at;

    double cpu_allowance; /* seconds without progress */
    bool marked;          /* the rest is since the latest progress that was seen */
    int32_t progress;
    double cpu_at_mark, waited;
} Watchdog;

/* Starts the count afresh, for a new request. */
void watchdog_reset(Watchdog *watchdog, double cpu_allowance);

/* A higher `progress` than before also starts it afresh. Unless all is well, `cause` says why. */
Verdict watchdog_look(Watchdog *watchdog, int32_t progress, Error *cause);

#endif
