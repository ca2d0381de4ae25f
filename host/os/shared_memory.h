/* Memory that two processes both see. Neither can change its size under the other. */
#ifndef OS_SHARED_MEMORY_H
#define OS_SHARED_MEMORY_H

#include "base/error.h"
#include "os/handle.h"

/* Zeroed. `handle` is for the other process, and the memory outlives its closing. */
void *shared_memory_create(size_t size, Handle *handle, Error *error);
/* Fails unless it was made with this same size. */
void *shared_memory_open(Handle handle, size_t size, Error *error);
void shared_memory_release(void *memory, size_t size);

#endif
