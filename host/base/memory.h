/* Heap memory. Every size that comes from outside is checked against a stated limit first, so
 * running out is not an error to handle: these end the program with a message. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void memory_exhausted(void);

/* Zeroed. Release with free. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, or where they have moved to, with room for `needed`. New room is not zeroed. */
void *memory_grow(void *items, uint32_t *capacity, uint32_t needed, size_t item_size)
    __attribute__((returns_nonnull));

void memory_remove(void *items, uint32_t *count, uint32_t first, uint32_t number, size_t item_size);

/* A growing array, empty when zeroed. Release `items` with free. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        __typeof__(type) *items;                                                                   \
        uint32_t count, capacity;                                                                  \
    }

#define LIST_RESERVE(list, needed)                                                                 \
    do {                                                                                           \
        if ((needed) > (list).capacity) {                                                          \
            (list).items =                                                                         \
                memory_grow((list).items, &(list).capacity, (needed), sizeof(*(list).items));      \
        }                                                                                          \
    } while (0)

#define LIST_PUSH(list, ...)                                                                       \
    do {                                                                                           \
        LIST_RESERVE(list, (list).count + 1);                                                      \
        (list).items[(list).count++] = (__VA_ARGS__);                                              \
    } while (0)

/* Takes out `number` items from `first` on, and keeps the order of the rest. */
#define LIST_REMOVE(list, first, number)                                                           \
    memory_remove((list).items, &(list).count, (first), (number), sizeof(*(list).items))

#endif
