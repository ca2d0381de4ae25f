/* Telling a file's format by its first bytes, whatever it is called. */
#ifndef CONTENT_FORMAT_H
#define CONTENT_FORMAT_H

#include "os/files.h"

typedef enum Format {
    FORMAT_UNKNOWN,
    FORMAT_JSON,
    FORMAT_PNG,
    FORMAT_WEBP,
    FORMAT_MIDI,
    FORMAT_FOREIGN /* one that is known and not read */
} Format;

/* For FORMAT_FOREIGN, `advice` names it and says what to do. */
Format format_of(const Bytes *bytes, Error *advice);

/* The bytes of the mark that Windows editors put before UTF-8: 3 or 0. */
size_t byte_order_mark_size(const Bytes *bytes);

#endif
