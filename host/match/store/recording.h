/* What a save or a replay holds. A save is a recording whose journal is one checkpoint. */
#ifndef MATCH_STORE_RECORDING_H
#define MATCH_STORE_RECORDING_H

#include "match/match.h"
#include "match/store/container.h"

/* Raise it with any change to the game after which the same commands give another hash. */
#define RULES_VERSION 1

/* How the match stood when the recording stopped. */
typedef struct Ending {
    Outcome outcome; /* if it is OUTCOME_HALTED, the journal's last fault is why */
    int32_t tick, wave;
    bool unranked;
    uint64_t hash; /* 0 if it halted, and in a save */
} Ending;

typedef struct Recording {
    int32_t rules;
    char hero_name[CINDER_MAX_NAME + 1]; /* for when its plugin is not to hand */
    Map map; /* whose waves hold only if the first checkpoint has none */
    Journal journal;
    Ending ending;
} Recording;

/* Of the match as it stands, with no journal and no hash yet. It borrows the map. */
Recording recording_of(const Match *match);

/* Durably, and in one step. The recording may borrow its parts. */
bool recording_write(const Recording *recording, ContainerKind kind, const char *path,
                     Error *error);

bool recording_copy(const char *from, const char *to, Error *error);

/* A file that cannot be read counts as damaged. Only a sound one leaves anything to free. */
Soundness recording_read(const char *path, ContainerKind kind, Recording *recording, Error *error);
void recording_free(Recording *recording);

/* A checkpoint that can be started from: it has the waves that were in force, if they have ever
 * changed. It borrows from the journal. */
Checkpoint checkpoint_with_waves(const Journal *journal, uint32_t index);

#endif
