#include "base/memory.h"

#include <stdio.h>
#include <string.h>

_Noreturn void memory_exhausted(void) {
    fputs("cinder: out of memory\n", stderr);
    abort();
}

static void *or_abort(void *memory) {
    if (!memory) {
        memory_exhausted();
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *memory_copy(const void *bytes, size_t size) {
    void *copy = memory_new(1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

void *memory_grow(void *items, uint32_t *capacity, uint32_t needed, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    uint32_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return or_abort(realloc(items, *capacity * item_size));
}

void memory_remove(void *items, uint32_t *count, uint32_t first, uint32_t number,
                   size_t item_size) {
    if (number > 0) {
        char *gap = (char *)items + first * item_size;
        *count -= number;
        memmove(gap, gap + number * item_size, (*count - first) * item_size);
    }
}
