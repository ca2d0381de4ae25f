#include "content/patch.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "content/choice.h"
#include "content/fields.h"
#include "content/json_file.h"

#define LOWEST_HERTZ 16.0f
#define HIGHEST_HERTZ 16000.0f
#define USUAL_TONE 111.0f /* near 5000 Hz */
#define WIDEST_ARPEGGIO 48.0f

#define OCCASION_NAMES                                                                             \
    "play", "windup", "cast", "impact", "pulse", "spawn", "hurt", "die", "revive", "leak"
#define WAVEFORM_NAMES "square", "square2", "triangle", "noise"

typedef bool (*PointReader)(const json_t *json, float *point, Error *error);

static bool read_number(const json_t *json, double low, double high, float *value, Error *error) {
    double number = json_number_value(json);
    if (!json_is_number(json) || number < low || number > high) {
        return fail(error, "expected a number from %g to %g", low, high);
    }
    *value = (float)number;
    return true;
}

static bool read_note_name(const char *name, float *pitch) {
    static const char scale[] = "c d ef g a b";
    const char *letter = isalpha((unsigned char)*name) ? strchr(scale, tolower(*name)) : NULL;
    if (!letter) {
        return false;
    }
    int accidental = (name[1] == '#') - (name[1] == 'b');
    const char *octave = name + (accidental ? 2 : 1);
    if (*octave < '0' || *octave > '9' || octave[1]) {
        return false;
    }
    *pitch = (float)(12 * (*octave - '0' + 1) + (int)(letter - scale) + accidental);
    return true;
}

static bool read_pitch(const json_t *json, float *pitch, Error *error) {
    float hertz;
    if (json_is_string(json) && read_note_name(json_string_value(json), pitch)) {
        return true;
    }
    if (!read_number(json, LOWEST_HERTZ, HIGHEST_HERTZ, &hertz, error)) {
        return fail(error, "%s, in hertz, or a note such as \"F#4\"", error->text);
    }
    *pitch = 69 + 12 * log2f(hertz / 440);
    return true;
}

static bool read_duty(const json_t *json, float *duty, Error *error) {
    return read_number(json, 0.05, 0.95, duty, error);
}

static bool read_interval(const json_t *json, float *semitones, Error *error) {
    return read_number(json, -WIDEST_ARPEGGIO, WIDEST_ARPEGGIO, semitones, error);
}

/* Wherever a list may stand, so may one item. */
static size_t item_count(const json_t *json) {
    return json_is_array(json) ? json_array_size(json) : 1;
}

static const json_t *item_at(const json_t *json, size_t index) {
    return json_is_array(json) ? json_array_get(json, index) : json;
}

static bool read_sweep(const json_t *object, const char *key, PointReader read_point, Sweep *sweep,
                       Error *error) {
    const json_t *json = json_object_get(object, key);
    if (!json) {
        return sweep->count > 0 || fail(error, "\"%s\" is missing", key);
    }
    if (item_count(json) < 1 || item_count(json) > MAX_SWEEP_POINTS) {
        return fail(error, "\"%s\" must have 1 to %d values", key, MAX_SWEEP_POINTS);
    }
    sweep->count = (uint32_t)item_count(json);
    for (uint32_t i = 0; i < sweep->count; i++) {
        if (!read_point(item_at(json, i), &sweep->points[i], error)) {
            return fail_in(error, "\"%s\"", key);
        }
    }
    return true;
}

static bool read_share(const json_t *json, const char *key, float *share, Error *error) {
    return field_float(json, key, FIELD_OPTIONAL, 0, 1, share, error);
}

static bool read_time(const json_t *json, const char *key, float *seconds, Error *error) {
    return field_float(json, key, FIELD_OPTIONAL, 0, MAX_PATCH_SECONDS, seconds, error);
}

/* Its `start` is counted from the end of the note before. */
static bool read_note(const json_t *json, PatchNote *note, Error *error) {
    static const char *const keys[] = {"pitch",   "seconds", "wait",      "volume", "attack",
                                       "hold",    "duty",    "arpeggio",  "step",   "vibrato",
                                       "tremolo", "rate",    "resonance", NULL};
    *note = (PatchNote){
        .volume = 0.5f, .duty = {1, {0.5f}}, .arpeggio = {1, {0}}, .step = 0.05f, .rate = 8};
    return fields_are_known(json, keys, error) &&
           read_sweep(json, "pitch", read_pitch, &note->pitch, error) &&
           field_float(json, "seconds", FIELD_REQUIRED, 0.01f, MAX_PATCH_SECONDS, &note->seconds,
                       error) &&
           read_time(json, "wait", &note->start, error) &&
           read_share(json, "volume", &note->volume, error) &&
           read_time(json, "attack", &note->attack, error) &&
           read_time(json, "hold", &note->hold, error) &&
           read_sweep(json, "duty", read_duty, &note->duty, error) &&
           read_sweep(json, "arpeggio", read_interval, &note->arpeggio, error) &&
           field_float(json, "step", FIELD_OPTIONAL, 0.01f, 1, &note->step, error) &&
           field_float(json, "vibrato", FIELD_OPTIONAL, 0, 12, &note->vibrato, error) &&
           read_share(json, "tremolo", &note->tremolo, error) &&
           field_float(json, "rate", FIELD_OPTIONAL, 0.25f, 100, &note->rate, error) &&
           read_share(json, "resonance", &note->resonance, error);
}

static bool read_voice(const json_t *json, PatchVoice *voice, float *seconds, Error *error) {
    if (item_count(json) > MAX_PATCH_NOTES) {
        return fail(error, "a voice may have %d notes", MAX_PATCH_NOTES);
    }
    voice->count = (uint32_t)item_count(json);
    float end = 0;
    for (uint32_t i = 0; i < voice->count; i++) {
        PatchNote *note = &voice->notes[i];
        if (!read_note(item_at(json, i), note, error)) {
            return fail_in(error, "note %u", i + 1);
        }
        note->start += end;
        end = note->start + note->seconds;
    }
    *seconds = max_float(*seconds, end);
    return end <= MAX_PATCH_SECONDS || fail(error, "it lasts %g seconds, and the limit is %g",
                                            (double)end, (double)MAX_PATCH_SECONDS);
}

static bool read_priority(const json_t *json, SoundPriority *priority, Error *error) {
    static const char *const names[PRIORITY_COUNT] = {"low", "normal", "high", "alarm"};
    const char *name = names[PRIORITY_NORMAL];
    size_t index;
    if (!field_text(json, "priority", FIELD_OPTIONAL, &name, error)) {
        return false;
    }
    if (!choice_find(names, PRIORITY_COUNT, name, &index, error)) {
        return fail_in(error, "\"priority\"");
    }
    *priority = (SoundPriority)index;
    return true;
}

static bool read_patch(const json_t *json, Patch *patch, Error *error) {
    static const char *const keys[] = {WAVEFORM_NAMES, "volume",   "tone", "vary",
                                       "gap",          "priority", NULL};
    *patch = (Patch){.given = true, .volume = 1, .tone = USUAL_TONE, .vary = 0.6f, .gap = 0.07f};
    if (!fields_are_known(json, keys, error) || !read_priority(json, &patch->priority, error) ||
        !field_float(json, "volume", FIELD_OPTIONAL, 0, 2, &patch->volume, error) ||
        !field_float(json, "vary", FIELD_OPTIONAL, 0, 6, &patch->vary, error) ||
        !field_float(json, "gap", FIELD_OPTIONAL, 0.02f, 60, &patch->gap, error)) {
        return false;
    }
    const json_t *tone = json_object_get(json, "tone");
    if (tone && !read_pitch(tone, &patch->tone, error)) {
        return fail_in(error, "\"tone\"");
    }
    for (int wave = 0; wave < WAVEFORM_COUNT; wave++) {
        const json_t *voice = json_object_get(json, keys[wave]);
        if (voice && !read_voice(voice, &patch->voices[wave], &patch->seconds, error)) {
            return fail_in(error, "%s", keys[wave]);
        }
    }
    return true;
}

static bool read_set(const json_t *json, PatchSet *set, Error *error) {
    static const char *const keys[] = {OCCASION_NAMES, "version", "like", "transpose", NULL};
    int32_t version;
    if (!field_int(json, "version", FIELD_REQUIRED, 1, INT32_MAX, &version, error)) {
        return false;
    }
    if (version != PATCH_VERSION) {
        return fail(error, "it is of version %d, and this game reads version %d", version,
                    PATCH_VERSION);
    }
    const char *like = "";
    if (!fields_are_known(json, keys, error) ||
        !field_text(json, "like", FIELD_OPTIONAL, &like, error) ||
        !field_float(json, "transpose", FIELD_OPTIONAL, -MAX_TRANSPOSE, MAX_TRANSPOSE,
                     &set->transpose, error)) {
        return false;
    }
    if (*like && !text_is_id(like)) {
        return fail(error, "\"like\" must be the name of a file in sounds/, without \".json\"");
    }
    text_copy(set->like, sizeof set->like, like);
    for (int occasion = 0; occasion < SOUND_OCCASION_COUNT; occasion++) {
        const json_t *patch = json_object_get(json, keys[occasion]);
        if (patch && !read_patch(patch, &set->patches[occasion], error)) {
            return fail_in(error, "%s", keys[occasion]);
        }
    }
    return true;
}

bool patches_read(const char *path, PatchSet *set, Error *error) {
    memset(set, 0, sizeof *set);
    json_t *json = json_file_read(path, MAX_PATCH_BYTES, error);
    if (!json) {
        return false;
    }
    bool read = read_set(json, set, error);
    json_decref(json);
    return read || fail_in(error, "%s", path);
}
