#include "front/audio/leveller.h"

#define GLIDE (1 / (0.01f * SAMPLE_RATE)) /* of the way to the wanted cut, in a frame */

void leveller_apply(Leveller *leveller, Stereo *frames, int count) {
    float allowed = leveller->ceiling * leveller->ceiling;
    float pace = 1 / (leveller->seconds * SAMPLE_RATE);
    for (Stereo *frame = frames; frame < frames + count; frame++) {
        float power = (frame->left * frame->left + frame->right * frame->right) / 2;
        leveller->power += (power + FAINT_BIAS - leveller->power) * pace;
        float wanted = leveller->power > allowed ? 1 - sqrtf(allowed / leveller->power) : 0;
        leveller->cut += (wanted + FAINT_BIAS - leveller->cut) * GLIDE;
        frame->left *= 1 - leveller->cut;
        frame->right *= 1 - leveller->cut;
    }
}
