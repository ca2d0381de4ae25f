/* Measurements of a signal. `stride` is 2 for one side of a stereo one. */
#ifndef TESTS_SOUND_EAR_H
#define TESTS_SOUND_EAR_H

#include "front/audio/signal.h"

typedef struct Excerpt {
    const float *values;
    size_t count, stride;
} Excerpt;

static inline float sample_at(Excerpt excerpt, size_t index) {
    return excerpt.values[index * excerpt.stride];
}

static inline Excerpt between(Excerpt excerpt, double from, double to) {
    excerpt.values += (size_t)(from * SAMPLE_RATE) * excerpt.stride;
    excerpt.count = (size_t)((to - from) * SAMPLE_RATE);
    return excerpt;
}

static inline float peak_of(Excerpt excerpt) {
    float peak = 0;
    for (size_t i = 0; i < excerpt.count; i++) {
        float size = fabsf(sample_at(excerpt, i));
        peak = size > peak || isnan(size) ? size : peak;
    }
    return peak;
}

/* As a root mean square. */
static inline float loudness_of(Excerpt excerpt) {
    double sum = 0;
    for (size_t i = 0; i < excerpt.count; i++) {
        sum += sample_at(excerpt, i) * sample_at(excerpt, i);
    }
    return (float)sqrt(sum / (double)excerpt.count);
}

/* The amplitude of the sine wave of that frequency in it. */
static inline float strength_at(Excerpt excerpt, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < excerpt.count; i++) {
        double window = 1 - cos(2 * HALF_TURN * (double)i / (double)excerpt.count);
        double angle = 2 * HALF_TURN * hertz * (double)i / SAMPLE_RATE;
        real += sample_at(excerpt, i) * window * cos(angle);
        imaginary += sample_at(excerpt, i) * window * sin(angle);
    }
    return (float)(2 * hypot(real, imaginary) / (double)excerpt.count);
}

/* About the height of its worst jump. The fourth difference is all but blind to low notes, and
 * makes a jump three times as high. */
static inline float worst_click(Excerpt excerpt) {
    float worst = 0;
    for (size_t i = 4; i < excerpt.count; i++) {
        float difference = sample_at(excerpt, i) - 4 * sample_at(excerpt, i - 1) +
                           6 * sample_at(excerpt, i - 2) - 4 * sample_at(excerpt, i - 3) +
                           sample_at(excerpt, i - 4);
        worst = max_float(worst, fabsf(difference) / 3);
    }
    return worst;
}

#endif
