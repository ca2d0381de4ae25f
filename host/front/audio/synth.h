/* A General MIDI instrument of sixteen channels, the tenth of them drums. */
#ifndef FRONT_AUDIO_SYNTH_H
#define FRONT_AUDIO_SYNTH_H

#include "content/midi.h"
#include "front/audio/voice.h"

#define POLYPHONY 40
#define KEY_COUNT (POLYPHONY + 24) /* with room for the stolen to fade */

/* As the file last set them. */
typedef struct Controls {
    uint8_t program, volume, expression, pan, modulation;
    bool sustains;
    uint16_t parameter; /* the registered one that data entry sets */
    uint8_t bend_range;
    float bend; /* -1 to 1 */
} Controls;

typedef struct Key {
    Voice voice;
    uint8_t channel, number;
    bool down, stolen;
    float pan;    /* from its channel's */
    Stereo place; /* its channel's volume and pan, which it follows gradually */
} Key;

typedef struct Synth {
    Controls channels[MIDI_CHANNELS];
    Key keys[KEY_COUNT];
    uint32_t notes_begun;
} Synth;

void synth_init(Synth *synth);
void synth_obey(Synth *synth, const MidiEvent *event);
/* As though every key and pedal were let go. */
void synth_let_go(Synth *synth);
/* Returns whether anything sounded. */
bool synth_add_block(Synth *synth, Stereo out[BLOCK_FRAMES]);

#endif
