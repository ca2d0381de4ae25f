#include "base/sort.h"

#include <string.h>

/* Merges the sorted runs [left, middle) and [middle, end) into `out`. */
static void merge(const char *left, const char *middle, const char *end, char *out,
                  size_t item_size, Comparison compare) {
    const char *right = middle;
    while (left < middle && right < end) {
        const char **lesser = compare(left, right) <= 0 ? &left : &right;
        memcpy(out, *lesser, item_size);
        *lesser += item_size;
        out += item_size;
    }
    memcpy(out, left, (size_t)(middle - left));
    memcpy(out + (middle - left), right, (size_t)(end - right));
}

void sort_stable(void *items, void *spare, size_t count, size_t item_size, Comparison compare) {
    size_t total = count * item_size;
    char *from = items;
    char *to = spare;
    for (size_t run = item_size; run < total; run *= 2) {
        for (size_t start = 0; start < total; start += 2 * run) {
            size_t middle = start + run < total ? start + run : total;
            size_t end = middle + run < total ? middle + run : total;
            merge(from + start, from + middle, from + end, to + start, item_size, compare);
        }
        char *merged = to;
        to = from;
        from = merged;
    }
    if (from != items) {
        memcpy(items, from, total);
    }
}
