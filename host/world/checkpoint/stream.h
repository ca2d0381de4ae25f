/* Writing and reading a checkpoint's bytes. Once either runs off its end it says so and stays
 * harmless, so a caller can go on and ask once. */
#ifndef WORLD_CHECKPOINT_STREAM_H
#define WORLD_CHECKPOINT_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Writer {
    char *bytes;
    size_t size, room; /* `size` counts on past the room */
} Writer;

void write_bytes(Writer *writer, const void *bytes, size_t size);
void write_number(Writer *writer, uint32_t number);
void write_text(Writer *writer, const char *text);

typedef struct Reader {
    const char *next;
    size_t left;
    bool failed;
} Reader;

/* Not aligned. NULL once it has failed. */
const char *read_bytes(Reader *reader, size_t size);
/* A number above `limit` fails it. Gives 0 once it has failed. */
uint32_t read_number(Reader *reader, uint32_t limit);
/* Gives "" once it has failed. */
const char *read_text(Reader *reader);

#endif
