/* Cutting what another process prints into lines that are safe to show. */
#ifndef WORKSHOP_LINES_H
#define WORKSHOP_LINES_H

#include "base/error.h"

typedef void (*LineListener)(const char *line, void *context);

/* Empty when all but the first two are zeroed. */
typedef struct LineCutter {
    LineListener listener;
    void *context;
    Error begun;
    size_t length;
} LineCutter;

/* A line that is too long goes on in the next. Tabs become spaces. */
void lines_feed(LineCutter *cutter, const char *bytes, size_t size);
/* Tells a line that has been begun, if there is one. */
void lines_finish(LineCutter *cutter);

#endif
