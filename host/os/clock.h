#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* Real time since some fixed moment. It never goes back. */
double clock_seconds(void);
/* The processor time that this thread has used. */
uint64_t clock_cpu_nanoseconds(void);

#endif
