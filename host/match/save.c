#include "match/save.h"

#include "match/store/recording.h"
#include "match/store/standing.h"

/* A save of this very match, about to be replaced now that a plugin has another version, is the
 * only way back to the old version. */
static bool keep_if_outdated(const char *path, const Setup *playing, Error *error) {
    SaveSummary old;
    Error ignored;
    if (!save_summarise(path, &old, &ignored)) {
        return true;
    }
    bool kept = true;
    for (uint32_t i = 0; i < old.setup.roster_count && old.setup.seed == playing->seed; i++) {
        const RosterEntry *was = &old.setup.roster[i];
        const RosterEntry *now = setup_find_plugin(playing, was->id);
        if (now && !text_equal(now->version, was->version)) {
            Path name;
            text_format(name.text, sizeof name.text, "%s.%s-%s", path_name(path), was->id,
                        was->version);
            kept = recording_copy(path, path_join(path_folder(path).text, name.text).text, error);
            break;
        }
    }
    save_summary_free(&old);
    return kept;
}

bool save_write(Match *match, const char *path, Error *error) {
    Checkpoint checkpoint;
    if (!match_checkpoint(match, &checkpoint, error)) {
        return fail_in(error, "%s", path);
    }
    Checkpoint stored = checkpoint;
    stored.commands_before = 0;
    stored.change[0] = '\0';
    stored.battlefield = NULL;
    Recording recording = recording_of(match);
    recording.journal.checkpoints.items = &stored;
    recording.journal.checkpoints.count = 1;
    bool written = keep_if_outdated(path, &stored.setup, error) &&
                   recording_write(&recording, CONTAINER_SAVE, path, error);
    checkpoint_free(&checkpoint);
    return written;
}

Match *save_load(const Catalogue *catalogue, const char *path, const MatchOptions *options,
                 Error *error) {
    Recording recording;
    if (recording_read(path, CONTAINER_SAVE, &recording, error) != FILE_SOUND) {
        return NULL;
    }
    const Checkpoint *checkpoint = &recording.journal.checkpoints.items[0];
    Match *match = NULL;
    if (roster_standing(catalogue, &checkpoint->setup, error) < STANDING_OLDER) {
        Map map = recording.map;
        recording.map = (Map){0};
        match = match_resume(catalogue, checkpoint, &map, options, error);
    }
    if (!match) {
        error_prefix(error, "%s", path);
    }
    recording_free(&recording);
    return match;
}

bool save_summarise(const char *path, SaveSummary *summary, Error *error) {
    Recording recording;
    if (recording_read(path, CONTAINER_SAVE, &recording, error) != FILE_SOUND) {
        return false;
    }
    *summary = (SaveSummary){recording.journal.checkpoints.items[0].setup, recording.map,
                             recording.ending.tick, recording.ending.wave};
    journal_free(&recording.journal);
    return true;
}

void save_summary_free(SaveSummary *summary) {
    map_free(&summary->map);
}
