/* What all the parts that make sound agree on. */
#ifndef FRONT_AUDIO_SIGNAL_H
#define FRONT_AUDIO_SIGNAL_H

#include "base/maths.h"
#include "base/random.h"

#define SAMPLE_RATE 48000
#define BLOCK_FRAMES 64 /* between one setting of pitches and levels and the next */
#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SAMPLE_RATE)
#define HALF_TURN 3.14159265f

/* Added where a signal feeds back, so that it never decays into numbers that are slow to work with.
 */
#define FAINT_BIAS 1e-15f

typedef struct Stereo {
    float left, right;
} Stereo;

/* Of a pitch in MIDI's semitones. */
static inline float pitch_hertz(float pitch) {
    return 440 * exp2f((pitch - 69) / 12);
}

/* From -1, left, to 1, right, at constant power. */
static inline Stereo stereo_pan(float pan, float gain) {
    float angle = (clamp_float(pan, -1, 1) + 1) * HALF_TURN / 4;
    return (Stereo){gain * cosf(angle), gain * sinf(angle)};
}

static inline float move_toward(float value, float goal, float step) {
    return clamp_float(goal, value - step, value + step);
}

/* A state-variable filter, which stays stable however fast it is retuned. */
typedef struct Filter {
    float warp, scale;
    float band_state, low_state;
    float band, low; /* its outputs */
} Filter;

static inline void filter_tune(Filter *filter, float hertz, float damping) {
    filter->warp = tanf(HALF_TURN * min_float(hertz / SAMPLE_RATE, 0.45f));
    filter->scale = 1 / (1 + filter->warp * (filter->warp + damping));
}

static inline void filter_feed(Filter *filter, float sample) {
    float drive = filter->warp * (sample + FAINT_BIAS - filter->low_state);
    filter->band = filter->scale * (filter->band_state + drive);
    filter->low = filter->low_state + filter->warp * filter->band;
    filter->band_state = 2 * filter->band - filter->band_state;
    filter->low_state = 2 * filter->low - filter->low_state;
}

/* Noise in a band, about as strong wherever the band lies and however wide it is. */
typedef struct Noise {
    Random random;
    Filter filter;
    float gain;
} Noise;

static inline void noise_tune(Noise *noise, float hertz, float damping) {
    filter_tune(&noise->filter, hertz, damping);
    noise->gain = 0.7f * sqrtf(damping / (noise->filter.warp * noise->filter.scale));
}

static inline float noise_next(Noise *noise) {
    filter_feed(&noise->filter, random_between(&noise->random, -1, 1));
    return noise->filter.band * noise->gain;
}

#endif
