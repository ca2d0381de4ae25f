/* What loading a checkpoint had to change, in words for a toast: "hunt.prey is new". */
#ifndef BASE_MIGRATION_H
#define BASE_MIGRATION_H

#include <stdint.h>

#define MAX_MIGRATION_NOTES 128
#define MIGRATION_NOTE_SIZE 160

typedef struct Migration {
    uint32_t count; /* of all the notes; only the first MAX_MIGRATION_NOTES are kept */
    char notes[MAX_MIGRATION_NOTES][MIGRATION_NOTE_SIZE];
    uint8_t is_loss[MAX_MIGRATION_NOTES]; /* something that the checkpoint held is gone */
} Migration;

#endif
