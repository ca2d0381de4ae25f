#include "match/journal.h"

#include <math.h>
#include <string.h>

#define MAX_PLAIN_CHECKPOINTS 48
#define MAX_CHANGES 128
#define MAX_JOURNAL_BYTES ((size_t)256 << 20) /* of states, besides the first and the latest */

Bytes bytes_from(const char *data, size_t size) {
    Bytes copy = {memory_new(size + 1, 1), size};
    memcpy(copy.data, data, size);
    return copy;
}

Battlefield *battlefield_copy(const Battlefield *battlefield) {
    Battlefield *copy = memory_new(1, sizeof *copy);
    memcpy(copy, battlefield, battlefield_size(battlefield));
    return copy;
}

Checkpoint checkpoint_copy(const Checkpoint *checkpoint) {
    Checkpoint copy = *checkpoint;
    copy.state = bytes_from(checkpoint->state.data, checkpoint->state.size);
    copy.battlefield = checkpoint->battlefield ? battlefield_copy(checkpoint->battlefield) : NULL;
    return copy;
}

void checkpoint_free(Checkpoint *checkpoint) {
    free(checkpoint->state.data);
    free(checkpoint->battlefield);
    *checkpoint = (Checkpoint){0};
}

void journal_free(Journal *journal) {
    for (uint32_t i = 0; i < journal->checkpoints.count; i++) {
        checkpoint_free(&journal->checkpoints.items[i]);
    }
    free(journal->checkpoints.items);
    free(journal->commands.items);
    free(journal->hashes.items);
    free(journal->faults.items);
    free(journal->fatal_commands.items);
    *journal = (Journal){0};
}

static uint32_t marks_up_to(const Journal *journal, int32_t tick) {
    uint32_t count = journal->hashes.count;
    while (count > 0 && journal->hashes.items[count - 1].tick > tick) {
        count--;
    }
    return count;
}

void journal_cut(Journal *journal, uint32_t checkpoint) {
    while (journal->checkpoints.count > checkpoint + 1) {
        checkpoint_free(&journal->checkpoints.items[--journal->checkpoints.count]);
    }
    const Checkpoint *last = &journal->checkpoints.items[checkpoint];
    journal->commands.count = last->commands_before;
    journal->hashes.count = marks_up_to(journal, last->tick);
}

static void drop_checkpoint(Journal *journal, uint32_t index) {
    checkpoint_free(&journal->checkpoints.items[index]);
    LIST_REMOVE(journal->checkpoints, index, 1);
}

/* Makes the second checkpoint the first. */
static void forget_beginning(Journal *journal) {
    Checkpoint *checkpoints = journal->checkpoints.items;
    if (!checkpoints[1].battlefield) {
        checkpoints[1].battlefield = checkpoints[0].battlefield;
        checkpoints[0].battlefield = NULL;
    }
    drop_checkpoint(journal, 0);

    uint32_t commands = checkpoints[0].commands_before;
    uint32_t marks = marks_up_to(journal, checkpoints[0].tick);
    LIST_REMOVE(journal->commands, 0, commands);
    LIST_REMOVE(journal->hashes, 0, marks);
    for (uint32_t i = 0; i < journal->checkpoints.count; i++) {
        checkpoints[i].commands_before -= commands;
    }
}

/* What lies between the first checkpoint and the latest. */
typedef struct Census {
    uint32_t plain, changes;
    size_t bytes;
    uint32_t least_missed; /* the plain one that leaves the smallest gap for its age */
} Census;

static Census take_census(const Journal *journal) {
    const Checkpoint *checkpoints = journal->checkpoints.items;
    uint32_t latest = journal->checkpoints.count - 1;
    Census census = {0};
    double least = INFINITY;
    for (uint32_t i = 1; i < latest; i++) {
        census.bytes += checkpoints[i].state.size;
        if (checkpoints[i].change[0] != '\0') {
            census.changes++;
            continue;
        }
        census.plain++;
        double gap = checkpoints[i + 1].tick - checkpoints[i - 1].tick;
        double age = checkpoints[latest].tick - checkpoints[i].tick + 1;
        if (gap / age < least) {
            least = gap / age;
            census.least_missed = i;
        }
    }
    return census;
}

/* Returns whether there was anything to drop. */
static bool thin(Journal *journal) {
    Census census = take_census(journal);
    bool too_large = census.bytes > MAX_JOURNAL_BYTES;
    if (census.plain > (too_large ? 0 : MAX_PLAIN_CHECKPOINTS)) {
        drop_checkpoint(journal, census.least_missed);
        return true;
    }
    if (too_large || census.changes > MAX_CHANGES) {
        forget_beginning(journal);
        return true;
    }
    return false;
}

void journal_add_checkpoint(Journal *journal, Checkpoint checkpoint) {
    LIST_PUSH(journal->checkpoints, checkpoint);
    while (thin(journal)) {
    }
}
