/* One note of the music. Every change of its level is a ramp, so that it cannot click. */
#ifndef FRONT_AUDIO_VOICE_H
#define FRONT_AUDIO_VOICE_H

#include "front/audio/signal.h"
#include "front/audio/timbres.h"

typedef struct Voice {
    const Timbre *timbre; /* NULL once it is silent */
    float pitch, strength;
    float age, envelope;
    float release; /* 0 until it is let go */
    float ring;    /* what is left of its slowest decay, from 1 */
    Stereo gain;   /* at the end of the last block */
    float sines[PARTIAL_COUNT], cosines[PARTIAL_COUNT];
    float decays[PARTIAL_COUNT]; /* for each frame */
    float ring_decay;            /* for each block */
    Noise noise;
    float hiss;
} Voice;

/* What its channel does to it. */
typedef struct Handling {
    float bend, vibrato; /* semitones */
    Stereo gain;
} Handling;

/* `velocity` is from 0 to 1. */
void voice_start(Voice *voice, const Timbre *timbre, float pitch, float velocity, uint32_t seed);
/* Lets it die away in that time, unless it is already dying faster. */
void voice_release(Voice *voice, float seconds);
void voice_add_block(Voice *voice, Handling handling, Stereo out[BLOCK_FRAMES]);

#endif
