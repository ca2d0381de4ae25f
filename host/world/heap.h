/* A priority queue: the lowest key comes out first, and among equal keys the lowest `tie`. */
#ifndef WORLD_HEAP_H
#define WORLD_HEAP_H

#include "base/memory.h"

typedef struct HeapEntry {
    uint32_t key;
    uint32_t value;
    uint64_t tie;
} HeapEntry;

/* Empty when zeroed. `items[0]` is the next to come out. Release `items` with free. */
typedef LIST(HeapEntry) Heap;

void heap_push(Heap *heap, HeapEntry entry);
HeapEntry heap_pop(Heap *heap);

#endif
