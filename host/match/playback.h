/* What playing a replay and verifying it share. Others use match/replay.h. */
#ifndef MATCH_PLAYBACK_H
#define MATCH_PLAYBACK_H

#include "match/replay.h"
#include "match/store/recording.h"

typedef struct Stretch {
    uint32_t first, end; /* its checkpoints */
    uint32_t command_end;
    int32_t last_tick;
    int32_t limit; /* it plays as far as this tick, which for a fault is one after the last */
    bool leads_on; /* the next can be started */
} Stretch;

struct Playback {
    const Catalogue *catalogue;
    Recording recording; /* whose map the match has taken */
    ReplaySummary summary;
    LIST(Stretch) stretches;

    Match *match;
    Stretch *stretch; /* that the match is in */
    uint32_t marks_seen;
    int32_t good_tick; /* the latest that is known to agree */
};

static inline const Checkpoint *checkpoint_at(const Playback *playback, uint32_t index) {
    return &playback->recording.journal.checkpoints.items[index];
}

static inline bool is_last_stretch(const Playback *playback, const Stretch *stretch) {
    return stretch == &playback->stretches.items[playback->stretches.count - 1];
}

/* Gives the match these of the recording's commands. */
void playback_script(Playback *playback, uint32_t first, uint32_t end);
/* Stands at a checkpoint of this stretch, ready to play on. */
bool playback_go_to(Playback *playback, Stretch *stretch, uint32_t index, Error *error);
/* False as soon as the match differs from the recording. */
bool playback_run_to(Playback *playback, int32_t tick, Error *error);
/* Keeps the stretch from being played into the drift again. Returns false. */
bool playback_note_drift(Playback *playback, int32_t tick, const char *how, Error *error);

bool playback_verify_stretch(Playback *playback, Stretch *stretch, Error *error);

#endif
