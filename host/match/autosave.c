/* The game's own save is two files: the latest, and the one before. A new one is written whole
 * under a third name before either is touched, so at every moment one of the two is good. */
#include "match/save.h"

#include <inttypes.h>
#include <string.h>

#include "base/language.h"
#include "match/plugin_words.h"
#include "match/store/recording.h"
#include "match/store/standing.h"
#include "os/folder_locks.h"
#include "os/stamp.h"
#include "protocol/names.h"

typedef enum Slot {
    SLOT_LATEST,
    SLOT_PREVIOUS,
    SLOT_COUNT
} Slot;

static Path slot_path(const Places *places, Slot slot) {
    static const char *const names[SLOT_COUNT] = {"autosave" SAVE_EXTENSION,
                                                  "previous" SAVE_EXTENSION};
    return path_join(places->saves.text, names[slot]);
}

bool autosave_claim(const Places *places, AutosaveClaim *claim) {
    Error ignored;
    if (!claim->is_locked && folder_create(places->saves.text, &ignored)) {
        claim->is_locked = folder_try_lock(places->saves.text, &claim->lock);
    }
    return claim->is_locked || !folder_is_held(places->saves.text);
}

void autosave_release(AutosaveClaim *claim) {
    if (claim->is_locked) {
        folder_release(claim->lock);
    }
    *claim = (AutosaveClaim){0};
}

uint64_t autosave_mark(const Places *places) {
    return file_stamp(slot_path(places, SLOT_LATEST).text).contents;
}

static bool set_aside(const Places *places, const char *path, Path *aside, Error *error) {
    int number = 0;
    do {
        char name[ID_SIZE];
        text_format(name, sizeof name, "damaged-%d" SAVE_EXTENSION, ++number);
        *aside = path_join(places->saves.text, name);
    } while (file_exists(aside->text));
    return file_rename(path, aside->text, error);
}

/* It is named by its contents, so keeping it twice makes one file. */
static bool keep_copy(const Places *places, const char *path, const char *hero, Error *error) {
    Bytes file;
    if (!file_read(path, MAX_CONTAINER_BYTES, &file, error)) {
        return false;
    }
    uint32_t mark =
        file.size >= CHECKSUM_SIZE ? get_word(file.data + file.size - CHECKSUM_SIZE) : 0;
    free(file.data);
    char name[FULL_ID_SIZE];
    text_format(name, sizeof name, "kept-%s-%08" PRIx32 SAVE_EXTENSION, hero, mark);
    return recording_copy(path, path_join(places->saves.text, name).text, error);
}

/* Whether each of its plugins is still here, in the same version. `playing` may be NULL. */
static bool is_current(const Places *places, const Setup *saved, const Setup *playing) {
    Setup others = {0};
    for (uint32_t i = 0; i < saved->roster_count; i++) {
        const RosterEntry *was = &saved->roster[i];
        const RosterEntry *now = playing ? setup_find_plugin(playing, was->id) : NULL;
        if (!now) {
            others.roster[others.roster_count++] = *was;
        } else if (!text_equal(now->version, was->version)) {
            return false;
        }
    }
    if (others.roster_count == 0) {
        return true;
    }
    Catalogue *catalogue = catalogue_scan(places, &(CatalogueOptions){0});
    Error ignored;
    Standing standing = roster_standing(catalogue, &others, &ignored);
    catalogue_free(catalogue);
    return standing == STANDING_SAME;
}

/* Keeps a save that is about to be lost, if the player could not have simply continued it. */
static bool protect(const Places *places, Slot slot, const Setup *playing, Error *error) {
    Path path = slot_path(places, slot);
    if (!file_exists(path.text)) {
        return true;
    }
    Recording old;
    Soundness soundness = recording_read(path.text, CONTAINER_SAVE, &old, error);
    if (soundness == FILE_DAMAGED) {
        Path aside;
        return set_aside(places, path.text, &aside, error);
    }
    if (soundness == FILE_TOO_NEW) {
        return keep_copy(places, path.text, "newer", error);
    }
    const Setup *saved = &old.journal.checkpoints.items[0].setup;
    bool safe =
        is_current(places, saved, playing) || keep_copy(places, path.text, saved->hero, error);
    recording_free(&old);
    return safe;
}

bool autosave_write(Match *match, const Places *places, Error *error) {
    Path next = path_join(places->saves.text, ".next" SAVE_EXTENSION);
    Path latest = slot_path(places, SLOT_LATEST);
    Path previous = slot_path(places, SLOT_PREVIOUS);
    return folder_create(places->saves.text, error) && file_remove(next.text, error) &&
           save_write(match, next.text, error) &&
           protect(places, SLOT_LATEST, match_setup(match), error) &&
           protect(places, SLOT_PREVIOUS, match_setup(match), error) &&
           (!file_exists(latest.text) || file_rename(latest.text, previous.text, error)) &&
           file_rename(next.text, latest.text, error);
}

/* The older goes first, so that an interruption cannot bring it back. */
void autosave_retire(const Places *places) {
    for (int slot = SLOT_COUNT - 1; slot >= 0; slot--) {
        Error ignored;
        if (protect(places, (Slot)slot, NULL, &ignored)) {
            file_remove(slot_path(places, (Slot)slot).text, &ignored);
        }
    }
}

static void describe(const Catalogue *catalogue, const Recording *save, Error *line) {
    const Setup *setup = &save->journal.checkpoints.items[0].setup;
    int32_t wave = save->ending.wave;
    int32_t waves = (int32_t)save->map.battlefield->wave_count;
    error_set(line, "%s, %s, %s", catalogue_tr(catalogue, setup->hero, save->hero_name),
              catalogue_map_name(catalogue, &save->map), difficulty_name(setup->difficulty));
    if (setup->endless || wave > waves) {
        /* Translators: after a saved siege's hero, map and difficulty. */
        error_set(line, tr("%s, endless, wave %d"), line->text, wave);
    } else if (wave > 0) {
        error_set(line, tr("%s, wave %d of %d"), line->text, wave, waves);
    }
}

bool autosave_describe(const Places *places, const Catalogue *catalogue, Error *line) {
    bool any = false;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Path path = slot_path(places, slot);
        Recording save;
        Soundness soundness = recording_read(path.text, CONTAINER_SAVE, &save, line);
        if (soundness == FILE_SOUND) {
            describe(catalogue, &save, line);
            recording_free(&save);
            return true;
        }
        if (soundness == FILE_TOO_NEW) {
            error_set(line, tr("Saved by a newer version of the game"));
            return true;
        }
        any |= file_exists(path.text);
    }
    error_set(line, "%s", any ? tr("The save is damaged") : "");
    return any;
}

bool autosave_setup(const Places *places, Setup *setup) {
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        SaveSummary save;
        Error ignored;
        if (save_summarise(slot_path(places, slot).text, &save, &ignored)) {
            *setup = save.setup;
            save_summary_free(&save);
            return true;
        }
    }
    return false;
}

/* One that its own plugins refuse looks current to `protect`, so it is kept here. */
static Match *load_sound(const Catalogue *catalogue, const char *path, const Setup *saved,
                         const MatchOptions *options, Error *error) {
    Match *match = save_load(catalogue, path, options, error);
    Error ignored;
    if (!match && roster_standing(catalogue, saved, &ignored) == STANDING_SAME) {
        keep_copy(&catalogue->places, path, saved->hero, &ignored);
    }
    return match;
}

/* `cause` says what is wrong with it. */
static void put_away_damaged(const Places *places, const char *path, const Error *cause,
                             Error *news) {
    Path aside;
    Error ignored;
    error_set(news, "%s%s. ", news->text, cause->text);
    if (set_aside(places, path, &aside, &ignored)) {
        Error kept;
        error_set(&kept, tr("It is kept beside the others as %s."), path_name(aside.text));
        error_set(news, "%s%s ", news->text, kept.text);
    }
}

Match *autosave_load(const Catalogue *catalogue, const MatchOptions *options, Error *warning,
                     Error *error) {
    Error news = {""};
    *warning = news;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Path path = slot_path(&catalogue->places, slot);
        if (!file_exists(path.text)) {
            continue;
        }
        Recording save;
        Soundness soundness = recording_read(path.text, CONTAINER_SAVE, &save, error);
        if (soundness == FILE_DAMAGED) {
            put_away_damaged(&catalogue->places, path.text, error, &news);
            continue;
        }
        Match *match = NULL;
        if (soundness == FILE_SOUND) {
            const Setup *saved = &save.journal.checkpoints.items[0].setup;
            match = load_sound(catalogue, path.text, saved, options, error);
            recording_free(&save);
        }
        if (!match) {
            error_set(error, "%s%s", news.text, error->text);
        } else if (news.text[0] != '\0') {
            error_set(warning, "%s%s", news.text, tr("This is the last good save."));
        }
        return match;
    }
    error_set(error, "%s%s", news.text, tr("There is no good save to continue."));
    return NULL;
}
