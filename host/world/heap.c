#include "world/heap.h"

#include <stdbool.h>

static bool comes_before(HeapEntry a, HeapEntry b) {
    return a.key != b.key ? a.key < b.key : a.tie < b.tie;
}

void heap_push(Heap *heap, HeapEntry entry) {
    LIST_RESERVE(*heap, heap->count + 1);
    uint32_t hole = heap->count++;
    while (hole > 0 && comes_before(entry, heap->items[(hole - 1) / 2])) {
        heap->items[hole] = heap->items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->items[hole] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    HeapEntry first = heap->items[0];
    HeapEntry last = heap->items[--heap->count];
    uint32_t hole = 0;
    for (uint32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        if (child + 1 < heap->count && comes_before(heap->items[child + 1], heap->items[child])) {
            child++;
        }
        if (!comes_before(heap->items[child], last)) {
            break;
        }
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return first;
}
