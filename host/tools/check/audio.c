/* Music and sounds. */
#include <math.h>

#include "content/likeness.h"
#include "content/midi.h"
#include "tools/check/judges.h"

bool judge_music(const CheckOptions *options, const char *path, Judgement *judgement,
                 Error *error) {
    (void)options;
    Song song;
    if (!midi_read(path, &song, error)) {
        return false;
    }
    double seconds = round(song.seconds * 1000) / 1000;
    judgement->facts =
        json_pack("{ss si sf}", "kind", "music", "notes", (int)song.notes, "seconds", seconds);
    int whole = (int)round(seconds);
    error_set(&judgement->summary, "music of %s, lasting %d:%02d", counted(song.notes, "note").text,
              whole / 60, whole % 60);
    if (song.notes == 0) {
        findings_add(&judgement->verdict.warnings, "it is silent");
    }
    midi_free(&song);
    return true;
}

static void describe_patches(const PatchSet *set, Judgement *judgement) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(set->patches); i++) {
        count += set->patches[i].given;
    }
    judgement->facts = json_pack("{ss si}", "kind", "sound", "occasions", (int)count);
    error_set(&judgement->summary, "a sound for %s%s%s", counted(count, "occasion").text,
              set->like[0] ? ", and otherwise like " : "", set->like);
}

bool judge_patches(const CheckOptions *options, const char *path, Judgement *judgement,
                   Error *error) {
    PatchSet *set = memory_new(1, sizeof *set);
    bool read = patches_read(path, set, error);
    if (read) {
        describe_patches(set, judgement);
        Error flaw;
        if (!patches_borrow(set, path, owner_of_asset(path).text, options->places.assets.text,
                            &flaw)) {
            findings_add(&judgement->verdict.reasons, "%s", flaw.text);
        }
    }
    free(set);
    return read;
}
