/* A standard MIDI file of format 0, 1 or 2, bare or in a RIFF wrapper, as one list of timed events.
 */
#ifndef CONTENT_MIDI_H
#define CONTENT_MIDI_H

#include "os/files.h"

#define MAX_MIDI_BYTES (4 << 20)
#define MAX_MIDI_SECONDS (6 * 60 * 60)
#define MIDI_CHANNELS 16

/* The high half of the status byte. */
typedef enum MidiKind {
    MIDI_NOTE_OFF = 0x8, /* key; a note-on of velocity 0 too */
    MIDI_NOTE_ON = 0x9,  /* key, velocity */
    MIDI_KEY_PRESSURE = 0xa,
    MIDI_CONTROL = 0xb, /* controller, value */
    MIDI_PROGRAM = 0xc, /* program */
    MIDI_CHANNEL_PRESSURE = 0xd,
    MIDI_BEND = 0xe /* the low seven bits, the high seven */
} MidiKind;

typedef struct MidiEvent {
    double seconds;
    MidiKind kind;
    uint8_t channel;       /* from 0 */
    uint8_t first, second; /* the data bytes, each below 128 */
} MidiEvent;

typedef struct Song {
    LIST(MidiEvent) events; /* in order of time */
    uint32_t notes;         /* note-ons with a velocity above 0 */
    double seconds;         /* to the latest end of a track. Format 2's tracks play in turn. */
    double loop_start;      /* of a marker "loopStart" or controller 111; else 0 */
} Song;

/* On failure there is nothing to free. */
bool midi_read(const char *path, Song *song, Error *error);
void midi_free(Song *song);

#endif
