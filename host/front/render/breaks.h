/* Where a line of text may end. */
#ifndef FRONT_RENDER_BREAKS_H
#define FRONT_RENDER_BREAKS_H

#include <stdbool.h>
#include <stddef.h>

/* Between the terms of a list. Where a line breaks at it, it is left out. */
#define TYPE_SEPARATOR "  \xc2\xb7  "

/* Whether a line that starts with `text` may end after `length` bytes, which is at least 1. */
bool break_is_allowed(const char *text, size_t length);
/* How many bytes at the start of `rest` are dropped where a line has ended before them. */
size_t break_gap(const char *rest);

#endif
