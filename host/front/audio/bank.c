#include "front/audio/bank.h"

#include "content/asset.h"
#include "content/likeness.h"
#include "front/audio/complaint.h"
#include "front/audio/signal.h"

#define MAX_FILES 8192 /* that are asked for, there or not */
#define MAX_SOUNDS 4096
#define MAX_KEPT_SAMPLES (300 * SAMPLE_RATE)
#define SHORTEST_HURRIED 0.35f /* seconds */
#define LONG_AGO (-1000.0)

typedef struct Entry {
    uint64_t key; /* of its folder and name */
    Sound *sounds[SOUND_OCCASION_COUNT];
    bool exists, missed;
} Entry;

struct Bank {
    Path assets;
    LIST(Entry) entries;
    uint32_t sound_count;
    uint32_t kept_samples; /* at most */
    int32_t speed;
};

Bank *bank_new(const char *assets_folder) {
    Bank *bank = memory_new(1, sizeof *bank);
    text_copy(bank->assets.text, sizeof bank->assets.text, assets_folder);
    return bank;
}

static void drop_samples(Sound *sound) {
    free(sound->samples.values);
    sound->samples = (Samples){0};
}

static void drop_sound(Sound *sound) {
    drop_samples(sound);
    free(sound);
}

static void drop_all(Bank *bank, void (*drop)(Sound *)) {
    for (uint32_t i = 0; i < bank->entries.count; i++) {
        for (int occasion = 0; occasion < SOUND_OCCASION_COUNT; occasion++) {
            if (bank->entries.items[i].sounds[occasion]) {
                drop(bank->entries.items[i].sounds[occasion]);
            }
        }
    }
    bank->kept_samples = 0;
}

void bank_empty(Bank *bank) {
    drop_all(bank, drop_sound);
    bank->entries.count = bank->sound_count = 0;
}

void bank_free(Bank *bank) {
    bank_empty(bank);
    free(bank->entries.items);
    free(bank);
}

static Path path_of(const char *folder, const char *name) {
    return asset_path(folder, "sounds", name, "json");
}

static void keep(Bank *bank, Entry *entry, const PatchSet *set) {
    for (int occasion = 0; occasion < SOUND_OCCASION_COUNT; occasion++) {
        if (set->patches[occasion].given) {
            Sound sound = {.patch = set->patches[occasion], .started_at = LONG_AGO};
            entry->sounds[occasion] = memory_copy(&sound, sizeof sound);
            bank->sound_count++;
        }
    }
}

static bool load(Bank *bank, const char *folder, const char *name, Entry *entry, PatchSet *set,
                 Error *error) {
    Path path = path_of(folder, name);
    if (bank->sound_count >= MAX_SOUNDS) {
        return fail(error, "%s: a match may have %d sounds in all", path.text, MAX_SOUNDS);
    }
    if (!asset_is_inside(folder, path.text, error) || !patches_read(path.text, set, error)) {
        return false;
    }
    bool borrowed = patches_borrow(set, path.text, folder, bank->assets.text, error);
    keep(bank, entry, set);
    return borrowed || fail_in(error, "%s", path.text);
}

static Entry *find_or_load(Bank *bank, const char *folder, const char *name) {
    folder = folder ? folder : bank->assets.text;
    uint64_t key = hash_text(hash_text(0, folder), name);
    for (uint32_t i = 0; i < bank->entries.count; i++) {
        if (bank->entries.items[i].key == key) {
            return &bank->entries.items[i];
        }
    }
    if (bank->entries.count == MAX_FILES) {
        return NULL;
    }
    Entry entry = {.key = key, .exists = file_exists(path_of(folder, name).text)};
    if (entry.exists) {
        PatchSet *set = memory_new(1, sizeof *set);
        Error error;
        if (!load(bank, folder, name, &entry, set, &error)) {
            complain_unplayed(&error);
        }
        free(set);
    }
    LIST_PUSH(bank->entries, entry);
    return &bank->entries.items[bank->entries.count - 1];
}

Sound *bank_sound(Bank *bank, const char *folder, const char *name, SoundOccasion occasion) {
    const Entry *entry = find_or_load(bank, folder, name);
    return entry ? entry->sounds[occasion] : NULL;
}

Sound *bank_named_sound(Bank *bank, const char *folder, const char *name) {
    Sound *sound = bank_sound(bank, folder, name, SOUND_PLAY);
    sound = sound ? sound : bank_sound(bank, NULL, name, SOUND_PLAY);
    Entry *entry = sound ? NULL : find_or_load(bank, folder, name);
    if (entry && !entry->missed) {
        Error error;
        error_set(&error, "%s: %s", path_of(folder ? folder : bank->assets.text, name).text,
                  entry->exists ? "it has no \"play\"" : "there is no such file");
        complain_unplayed(&error);
        entry->missed = true;
    }
    return sound;
}

void bank_set_speed(Bank *bank, int32_t speed) {
    bank->speed = speed;
}

Samples bank_samples(Bank *bank, Sound *sound) {
    float pace =
        max_float(min_float(sound->patch.seconds / SHORTEST_HURRIED, (float)bank->speed), 1);
    if (!sound->samples.values || sound->pace != pace) {
        drop_samples(sound);
        if (bank->kept_samples > MAX_KEPT_SAMPLES) {
            drop_all(bank, drop_samples);
        }
        sound->samples = chip_render(&sound->patch, pace);
        sound->pace = pace;
        bank->kept_samples += sound->samples.count;
    }
    return sound->samples;
}
