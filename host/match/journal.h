/* The history of a match, kept out of the worker's reach. Recovery, saves and replays are all made
 * from it. */
#ifndef MATCH_JOURNAL_H
#define MATCH_JOURNAL_H

#include "match/fault.h"
#include "os/files.h"
#include "protocol/battlefield.h"
#include "protocol/command.h"

#define BUILD_HASH_SIZE 32 /* BLAKE2b of a plugin's library */
#define MAX_CHECKPOINT_BYTES ((size_t)256 << 20)

/* A match between two ticks, and what it was running on. It holds no path. */
typedef struct Checkpoint {
    int32_t tick;
    uint32_t commands_before; /* how many of the journal's commands it has obeyed */
    bool unranked;
    Setup setup;
    uint8_t builds[MAX_ROSTER][BUILD_HASH_SIZE];
    Bytes state; /* the worker's: versioned, and never parsed outside one */

    /* "" for one that was merely taken. Otherwise what changed here, such as a swap, a remedy or
     * new waves: commands alone do not lead to this checkpoint from the one before. */
    char change[128];
    Battlefield *battlefield; /* the new one if the waves changed here, or else NULL */
} Checkpoint;

void checkpoint_free(Checkpoint *checkpoint);

/* The state's hash as a tick ended, before that tick's commands. */
typedef struct HashMark {
    int32_t tick;
    uint64_t hash;
} HashMark;

/* Each list is in order of time. */
typedef struct Journal {
    LIST(Command) commands;       /* all that were not refused, the bot's too */
    LIST(Checkpoint) checkpoints; /* the first, each change, and one every so often */
    LIST(HashMark) hashes;        /* one a second */
    LIST(Fault) faults;
} Journal;

void journal_free(Journal *journal);

#endif
