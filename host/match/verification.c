/* Plays a replay through unseen, and holds its checkpoints and its ending against the recording. */
#include "match/playback.h"

static bool check_fault(Playback *playback, Error *error) {
    const Fault *fault = playback->summary.fault;
    int32_t last_tick = playback->stretch->last_tick;
    playback->good_tick = last_tick;
    /* Plugins are asked for refusals for the HUD too, but only while someone is watching. */
    if (text_equal(fault->callback, callback_name(CALLBACK_REFUSE))) {
        match_watch(playback->match, &(Watch){.on = true});
    }
    if (!playback_run_to(playback, last_tick + 1, error)) {
        return false;
    }
    playback->summary.fault_came_again = match_fault(playback->match) != NULL;
    return playback->summary.fault_came_again ||
           playback_note_drift(playback, last_tick + 1, "the fault does not come again", error);
}

static bool check_ending(Playback *playback, Error *error) {
    const Ending *ending = &playback->recording.ending;
    if (ending->outcome == OUTCOME_HALTED) {
        return check_fault(playback, error);
    }
    uint64_t hash = match_hash(playback->match);
    const Snapshot *snapshot = match_snapshot(playback->match);
    bool same = hash == ending->hash && snapshot->outcome == ending->outcome &&
                snapshot->wave == ending->wave;
    return same || playback_note_drift(playback, ending->tick, "it ends otherwise", error);
}

/* The checkpoints are what seeking shows, so each must hold the state that playing leads to. */
static bool play_through(Playback *playback, const uint64_t *checkpoint_hashes, Error *error) {
    const Stretch *stretch = playback->stretch;
    for (uint32_t i = stretch->first + 1; i < stretch->end; i++) {
        const Checkpoint *next = checkpoint_at(playback, i);
        playback_script(playback, checkpoint_at(playback, i - 1)->commands_before,
                        next->commands_before);
        if (!playback_run_to(playback, next->tick, error)) {
            return false;
        }
        if (match_hash(playback->match) != checkpoint_hashes[i - stretch->first]) {
            return playback_note_drift(playback, next->tick, "its checkpoint holds another state",
                                       error);
        }
    }
    playback_script(playback, checkpoint_at(playback, stretch->end - 1)->commands_before,
                    stretch->command_end);
    return playback_run_to(playback, stretch->last_tick, error) &&
           (!is_last_stretch(playback, stretch) || check_ending(playback, error));
}

/* 0 for one that cannot be loaded. */
static uint64_t hash_of_checkpoint(Playback *playback, Stretch *stretch, uint32_t index) {
    Error ignored;
    if (!playback_go_to(playback, stretch, index, &ignored)) {
        return 0;
    }
    playback_script(playback, 0, 0);
    return match_hash(playback->match);
}

bool playback_verify_stretch(Playback *playback, Stretch *stretch, Error *error) {
    uint64_t *hashes = memory_new(stretch->end - stretch->first, sizeof *hashes);
    for (uint32_t i = stretch->first + 1; i < stretch->end; i++) {
        hashes[i - stretch->first] = hash_of_checkpoint(playback, stretch, i);
    }
    bool started = playback_go_to(playback, stretch, stretch->first, error);
    if (!started) {
        stretch->limit = checkpoint_at(playback, stretch->first)->tick;
    }
    bool verified = started && play_through(playback, hashes, error);
    free(hashes);
    return verified;
}

bool playback_verify(Playback *playback, Error *error) {
    const Error *differences = &playback->summary.differences;
    if (!playback->match) {
        return fail(error, "%s", differences->text);
    }
    uint32_t failures = 0;
    for (uint32_t i = 0; i < playback->stretches.count; i++) {
        Error why;
        if (!playback_verify_stretch(playback, &playback->stretches.items[i], &why) &&
            failures++ == 0) {
            *error = why;
        }
    }
    if (failures > 0 && differences->text[0] != '\0') {
        error_set(error, "%s; %s", error->text, differences->text);
    }
    if (failures > 0 && playback->stretches.count > 1) {
        error_set(error, "%s; %u of its %u stretches agree", error->text,
                  playback->stretches.count - failures, playback->stretches.count);
    }
    return failures == 0;
}
