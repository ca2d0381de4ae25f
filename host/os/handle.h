/* Something that the operating system holds open for us. */
#ifndef OS_HANDLE_H
#define OS_HANDLE_H

typedef int Handle;

void handle_close(Handle handle);

#endif
