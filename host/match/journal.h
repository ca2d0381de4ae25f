/* The history of a match, kept out of the worker's reach. Recovery, saves and replays are all made
 * from it. */
#ifndef MATCH_JOURNAL_H
#define MATCH_JOURNAL_H

#include "match/build_name.h"
#include "match/fault.h"
#include "os/files.h"
#include "protocol/exchange.h"

#define CHECKPOINT_PERIOD (5 * CINDER_TICKS_PER_SECOND) /* at least */

/* A match between two ticks, and what it was running on. It holds no path. */
typedef struct Checkpoint {
    int32_t tick;
    uint32_t commands_before; /* how many of the journal's commands it has obeyed */
    uint32_t faults_before;   /* how many of its faults had come; not kept in files */
    int32_t wave;             /* likewise */
    bool unranked;
    Setup setup;
    uint8_t builds[MAX_ROSTER][BUILD_HASH_SIZE];
    Bytes state; /* the worker's: versioned, and never parsed outside one */

    /* "" for one that was merely taken. Otherwise what changed here, such as a swap, a remedy or
     * new waves: commands alone do not lead to this checkpoint from the one before. */
    char change[128];
    /* The new one if the waves changed here. Once they have changed anywhere, a journal's first
     * checkpoint has its own too. Otherwise NULL. */
    Battlefield *battlefield;
} Checkpoint;

Checkpoint checkpoint_copy(const Checkpoint *checkpoint);
void checkpoint_free(Checkpoint *checkpoint);

/* The state's hash as a tick ended, before that tick's commands. */
typedef struct HashMark {
    int32_t tick;
    uint64_t hash;
} HashMark;

/* Each list is in order of time. A match that crashed as it started has only its fault. */
typedef struct Journal {
    LIST(Command) commands;       /* all that were not refused, the bot's too */
    LIST(Checkpoint) checkpoints; /* the first, each change, and one every so often */
    LIST(HashMark) hashes;        /* one a second */
    LIST(Fault) faults;
    LIST(Command) fatal_commands; /* being obeyed as the latest fault came, and so unanswered */
} Journal;

void journal_free(Journal *journal);

/* Takes it over. To stay within bounds, the journal then thins its older checkpoints, and after
 * very many changes forgets its beginning. */
void journal_add_checkpoint(Journal *journal, Checkpoint checkpoint);
/* Forgets the commands, hashes and checkpoints that follow the checkpoint at this index. */
void journal_cut(Journal *journal, uint32_t checkpoint);

/* Release each with free. */
Bytes bytes_from(const char *data, size_t size);
Battlefield *battlefield_copy(const Battlefield *battlefield);

#endif
