#include "os/clock.h"

#include <time.h>

static uint64_t nanoseconds_of(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

double clock_seconds(void) {
    return (double)nanoseconds_of(CLOCK_MONOTONIC) * 1e-9;
}

uint64_t clock_cpu_nanoseconds(void) {
    return nanoseconds_of(CLOCK_THREAD_CPUTIME_ID);
}
