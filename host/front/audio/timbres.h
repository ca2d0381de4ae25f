/* The instruments of the music, each a handful of sine waves. */
#ifndef FRONT_AUDIO_TIMBRES_H
#define FRONT_AUDIO_TIMBRES_H

#include <stdint.h>

#define PARTIAL_COUNT 8

/* Every time is the seconds in which something gets all but 1/e of its way. */
typedef struct Timbre {
    float ratios[PARTIAL_COUNT]; /* to the note's frequency; two that are close shimmer */
    float levels[PARTIAL_COUNT];
    float attack, release;
    float decay;   /* of the lowest partial at middle C; 0 for an instrument that sustains */
    float dulling; /* how much sooner each higher partial dies */
    float vibrato; /* semitones */
    float drop;    /* semitones that a struck skin falls through */
    float hiss, hiss_hertz, hiss_decay;
} Timbre;

typedef struct Drum {
    const Timbre *timbre;
    float pitch, pan;
} Drum;

/* By General MIDI's numbers, from 0. */
const Timbre *timbre_of_program(uint8_t program);
Drum drum_of_key(uint8_t key);

#endif
