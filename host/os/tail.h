/* Reading a log as other processes add to it. */
#ifndef OS_TAIL_H
#define OS_TAIL_H

#include "os/files.h"

typedef struct Tail Tail;

/* The file need not exist, and is read from its start whenever it is replaced. */
Tail *tail_open(const char *path);
/* Takes NULL too. */
void tail_close(Tail *tail);

/* What has been added since the last call. It never waits. */
size_t tail_read(Tail *tail, char *buffer, size_t size);
/* Empties a file that is longer than this, and has all been read. Nobody may be writing just then.
 */
void tail_trim(Tail *tail, uint64_t longest);

#endif
