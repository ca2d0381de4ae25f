/* The parts of a text that a translation must keep: printf's conversions, and {blanks}. */
#ifndef BASE_WORDING_H
#define BASE_WORDING_H

#include <stddef.h>

/* The length of the conversion, "%%" or blank that starts at `text`, or 0. */
size_t wording_kept_length(const char *text);

#endif
