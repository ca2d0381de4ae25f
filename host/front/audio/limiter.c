#include "front/audio/limiter.h"

#define RECOVERY 0.015f /* of the way back to full, in a span */

/* The next span out is the older of the two held. A ramp that starts and ends low enough for it is
 * low enough throughout, and must end low enough for the newer too. */
static void plan_span(Limiter *limiter) {
    float peak = max_float(max_float(limiter->peak, limiter->earlier_peak), LIMITER_CEILING);
    float recovered = limiter->gain + (1 - limiter->gain) * RECOVERY;
    limiter->slope = (min_float(LIMITER_CEILING / peak, recovered) - limiter->gain) / LIMITER_SPAN;
    limiter->earlier_peak = limiter->peak;
    limiter->peak = 0;
}

void limiter_apply(Limiter *limiter, Stereo *frames, int count) {
    for (Stereo *frame = frames; frame < frames + count; frame++) {
        Stereo *slot = &limiter->delayed[limiter->at++ % (2 * LIMITER_SPAN)];
        Stereo out = *slot;
        *slot = *frame;
        limiter->peak =
            max_float(limiter->peak, max_float(fabsf(frame->left), fabsf(frame->right)));
        limiter->gain += limiter->slope;
        *frame = (Stereo){out.left * limiter->gain, out.right * limiter->gain};
        if (limiter->at % LIMITER_SPAN == 0) {
            plan_span(limiter);
        }
    }
}
