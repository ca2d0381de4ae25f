/* For a library that writes to standard error unasked. */
#ifndef OS_QUIET_H
#define OS_QUIET_H

#include "os/handle.h"

/* Between these two, what any thread writes to standard error is thrown away. */
Handle quiet_begin(void);
void quiet_end(Handle kept);

#endif
