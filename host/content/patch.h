/* A file in sounds/: what something sounds like on each occasion, as notes for four voices. */
#ifndef CONTENT_PATCH_H
#define CONTENT_PATCH_H

#include "base/error.h"
#include "protocol/setup.h"

#define PATCH_VERSION 1
#define MAX_PATCH_BYTES (256 << 10)
#define MAX_PATCH_SECONDS 5.0f
#define MAX_PATCH_NOTES 16 /* for each voice */
#define MAX_SWEEP_POINTS 8
#define MAX_TRANSPOSE 24.0f

typedef enum SoundOccasion {
    SOUND_PLAY, /* asked for by name */
    SOUND_WINDUP,
    SOUND_CAST,
    SOUND_IMPACT,
    SOUND_PULSE,
    SOUND_SPAWN,
    SOUND_HURT,
    SOUND_DIE,
    SOUND_REVIVE,
    SOUND_LEAK,
    SOUND_OCCASION_COUNT
} SoundOccasion;

typedef enum Waveform {
    WAVEFORM_SQUARE,
    WAVEFORM_SECOND_SQUARE,
    WAVEFORM_TRIANGLE,
    WAVEFORM_NOISE,
    WAVEFORM_COUNT
} Waveform;

typedef enum SoundPriority {
    PRIORITY_LOW,
    PRIORITY_NORMAL,
    PRIORITY_HIGH,
    PRIORITY_ALARM, /* heard from anywhere on the map */
    PRIORITY_COUNT
} SoundPriority;

typedef struct Sweep {
    uint32_t count; /* at least 1 */
    float points[MAX_SWEEP_POINTS];
} Sweep;

/* Times are in seconds, and pitches in MIDI's semitones: 69 is 440 Hz. */
typedef struct PatchNote {
    float start, seconds;
    float volume, attack, hold;
    Sweep pitch, duty; /* spread evenly over the note */
    Sweep arpeggio;    /* a point each `step`, round and round */
    float step;
    float vibrato, tremolo, rate;
    float resonance; /* of noise, from a wide hiss at 0 to a whistle at 1 */
} PatchNote;

typedef struct PatchVoice {
    uint32_t count;
    PatchNote notes[MAX_PATCH_NOTES]; /* one after another */
} PatchVoice;

typedef struct Patch {
    bool given;    /* one that is given with no notes asks for silence */
    float seconds; /* to the end of its last note */
    float volume;
    float transpose; /* semitones, for one that is borrowed */
    float tone;      /* the pitch above which it is muffled */
    float vary;      /* semitones either way, each time */
    float gap;       /* before it may start again */
    SoundPriority priority;
    PatchVoice voices[WAVEFORM_COUNT];
} Patch;

typedef struct PatchSet {
    char like[ID_SIZE]; /* the file that has the occasions which this one leaves out; or "" */
    float transpose;    /* of those */
    Patch patches[SOUND_OCCASION_COUNT];
} PatchSet;

bool patches_read(const char *path, PatchSet *set, Error *error);

#endif
