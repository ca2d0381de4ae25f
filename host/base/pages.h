/* Address space that is set aside first and made usable as needed, so that what lies in it never
 * moves. The world is handed one of these, and so needs no operating system of its own. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Pages {
    /* Page-aligned, and NULL on failure. Touching it, or the page on either side, faults. */
    void *(*reserve)(size_t size);
    /* Makes the first `size` bytes of a reservation usable. New ones read as zero. */
    bool (*commit)(void *start, size_t size);
    void (*release)(void *start, size_t reserved_size);
} Pages;

#endif
