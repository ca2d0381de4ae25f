/* A stable sort: unlike qsort's, its result does not depend on the platform. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stddef.h>

typedef int (*Comparison)(const void *a, const void *b);

/* `spare` has room for as many items again. */
void sort_stable(void *items, void *spare, size_t count, size_t item_size, Comparison compare);

#endif
