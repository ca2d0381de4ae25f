#include "match/watchdog.h"

#include <math.h>

#include "os/clock.h"

#define SILENCE_ALLOWANCE 10.0

/* A longer gap between looks means that the game was stopped, which is not the worker's fault. */
#define LONGEST_GAP 0.5

void watchdog_reset(Watchdog *watchdog, double cpu_allowance) {
    watchdog->cpu_allowance = cpu_allowance;
    watchdog->marked = false;
}

Verdict watchdog_look(Watchdog *watchdog, int32_t progress, Error *cause) {
    double now = clock_seconds();
    double gap = now - watchdog->looked_at;
    if (gap < WATCHDOG_PERIOD) {
        return VERDICT_HEALTHY;
    }
    watchdog->looked_at = now;

    ProcessUsage usage = process_usage(watchdog->process);
    if (usage.memory_bytes > watchdog->memory_limit) {
        error_set(cause, "it took too much memory");
        return VERDICT_BLOATED;
    }
    if (!watchdog->marked || progress > watchdog->progress) {
        watchdog->marked = true;
        watchdog->progress = progress;
        watchdog->cpu_at_mark = usage.cpu_seconds;
        watchdog->waited = 0;
        return VERDICT_HEALTHY;
    }

    double busy = usage.cpu_seconds - watchdog->cpu_at_mark;
    watchdog->waited += usage.debugged ? 0 : fmin(gap, LONGEST_GAP);
    if (busy > watchdog->cpu_allowance) {
        error_set(cause, "it was busy for over %.0f s", watchdog->cpu_allowance);
        return VERDICT_HUNG;
    }
    if (watchdog->waited - busy > SILENCE_ALLOWANCE) {
        error_set(cause, "it was silent for over %.0f s", SILENCE_ALLOWANCE);
        return VERDICT_HUNG;
    }
    return VERDICT_HEALTHY;
}
