/* Keeps a signal under a ceiling. It delays the signal a little, and so can turn down smoothly
 * before a peak arrives. */
#ifndef FRONT_AUDIO_LIMITER_H
#define FRONT_AUDIO_LIMITER_H

#include "front/audio/signal.h"

#define LIMITER_CEILING 0.85f
#define LIMITER_SPAN 128

/* Ready when zeroed. */
typedef struct Limiter {
    Stereo delayed[2 * LIMITER_SPAN];
    uint32_t at;
    float peak, earlier_peak; /* of the span that is coming in, and of the one before */
    float gain, slope;
} Limiter;

void limiter_apply(Limiter *limiter, Stereo *frames, int count);

#endif
