#include "front/audio/voice.h"

#include <string.h>

#define MIDDLE_C 60
#define INAUDIBLE 0.0005f
#define SOFT_HERTZ 7000.0f /* partials fade toward this, and none lies past it */
#define WIDEST_TURN 1.2f   /* radians a frame, should a note be bent far up */
#define VIBRATO_HERTZ 5.2f
#define VIBRATO_ONSET 0.5f
#define DROP_SECONDS 0.025f
#define HISS_DAMPING 1.0f
#define SLOWEST_DECAY 200.0f /* seconds, so that rounding cannot make a held note grow */

void voice_start(Voice *voice, const Timbre *timbre, float pitch, float velocity, uint32_t seed) {
    *voice = (Voice){.timbre = timbre,
                     .pitch = pitch,
                     .strength = velocity * sqrtf(velocity),
                     .ring = 1,
                     .noise.random = {seed},
                     .hiss = timbre->hiss};
    /* Low strings ring longer, and a note played softly is duller. */
    float decay = timbre->decay * exp2f((MIDDLE_C - pitch) / 30);
    float rate = 1 / (decay > 0 ? decay : SLOWEST_DECAY);
    float brightness = 0.6f + 0.45f * velocity;
    for (int i = 0; i < PARTIAL_COUNT; i++) {
        float height = max_float(timbre->ratios[i] - 1, 0);
        float softness = pitch_hertz(pitch) * timbre->ratios[i] / SOFT_HERTZ;
        float level = timbre->levels[i] * powf(brightness, sqrtf(height)) *
                      max_float(1 - softness * softness, 0);
        /* Out of step, or all the shimmering notes of a chord would swell together. */
        float phase = decay > 0 ? 0 : 2 * HALF_TURN * random_share(&voice->noise.random);
        voice->sines[i] = level * sinf(phase);
        voice->cosines[i] = level * cosf(phase);
        voice->decays[i] = expf(-rate * (1 + timbre->dulling * height) / SAMPLE_RATE);
    }
    voice->ring_decay =
        expf(-BLOCK_SECONDS / max_float(decay > 0 ? decay : INFINITY, timbre->hiss_decay));
    if (timbre->hiss > 0) {
        noise_tune(&voice->noise, timbre->hiss_hertz, HISS_DAMPING);
    }
}

void voice_release(Voice *voice, float seconds) {
    voice->release = voice->release > 0 ? min_float(voice->release, seconds) : seconds;
}

static float pitch_now(const Voice *voice, Handling handling) {
    const Timbre *timbre = voice->timbre;
    float depth = timbre->vibrato * min_float(voice->age / VIBRATO_ONSET, 1) + handling.vibrato;
    return voice->pitch + handling.bend + depth * sinf(2 * HALF_TURN * VIBRATO_HERTZ * voice->age) +
           timbre->drop * expf(-min_float(voice->age, 1) / DROP_SECONDS);
}

/* Four partials, worked on at once. The compiler does not find this by itself, and the music is
 * most of what a resting game costs. */
typedef float Quartet __attribute__((vector_size(4 * sizeof(float))));

#define QUARTETS (PARTIAL_COUNT / 4)

/* Each partial is a point that circles the origin. It is a true rotation: the cheaper recurrences
 * gain or lose strength whenever the pitch changes, without limit under a busy pitch wheel. */
static void sound_partials(Voice *voice, float hertz, float samples[BLOCK_FRAMES]) {
    Quartet along[QUARTETS] = {0}, across[QUARTETS] = {0};
    Quartet sines[QUARTETS] = {0}, cosines[QUARTETS] = {0};
    for (int i = 0; i < PARTIAL_COUNT; i++) {
        if (fabsf(voice->sines[i]) + fabsf(voice->cosines[i]) <= INAUDIBLE * INAUDIBLE) {
            continue;
        }
        float angle =
            min_float(2 * HALF_TURN * hertz * voice->timbre->ratios[i] / SAMPLE_RATE, WIDEST_TURN);
        along[i / 4][i % 4] = voice->decays[i] * cosf(angle);
        across[i / 4][i % 4] = voice->decays[i] * sinf(angle);
        sines[i / 4][i % 4] = voice->sines[i];
        cosines[i / 4][i % 4] = voice->cosines[i];
    }
    Quartet sums[BLOCK_FRAMES];
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        Quartet sum = {0};
        for (int i = 0; i < QUARTETS; i++) {
            Quartet cosine = cosines[i] * along[i] - sines[i] * across[i];
            sines[i] = sines[i] * along[i] + cosines[i] * across[i];
            cosines[i] = cosine;
            sum += sines[i];
        }
        sums[frame] = sum;
    }
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        samples[frame] = (sums[frame][0] + sums[frame][1]) + (sums[frame][2] + sums[frame][3]);
    }
    memcpy(voice->sines, sines, sizeof sines);
    memcpy(voice->cosines, cosines, sizeof cosines);
}

static void add_hiss(Voice *voice, float samples[BLOCK_FRAMES]) {
    float decay = expf(-1 / (voice->timbre->hiss_decay * SAMPLE_RATE));
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        samples[frame] += voice->hiss * noise_next(&voice->noise);
        voice->hiss *= decay;
    }
}

/* Returns whether there is anything left to hear. */
static bool move_envelope(Voice *voice) {
    bool released = voice->release > 0;
    float seconds = released ? voice->release : voice->timbre->attack;
    voice->envelope +=
        ((released ? 0.0f : 1.0f) - voice->envelope) * (1 - expf(-BLOCK_SECONDS / seconds));
    voice->ring *= voice->ring_decay;
    voice->age += BLOCK_SECONDS;
    return voice->ring * (released ? voice->envelope : 1) > INAUDIBLE;
}

void voice_add_block(Voice *voice, Handling handling, Stereo out[BLOCK_FRAMES]) {
    float samples[BLOCK_FRAMES];
    sound_partials(voice, pitch_hertz(pitch_now(voice, handling)), samples);
    if (voice->hiss > INAUDIBLE * INAUDIBLE) {
        add_hiss(voice, samples);
    }
    bool goes_on = move_envelope(voice);
    float level = goes_on ? voice->envelope * voice->strength : 0;
    Stereo from = voice->gain;
    Stereo to = {handling.gain.left * level, handling.gain.right * level};
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        float share = (float)(frame + 1) / BLOCK_FRAMES;
        out[frame].left += samples[frame] * (from.left + (to.left - from.left) * share);
        out[frame].right += samples[frame] * (from.right + (to.right - from.right) * share);
    }
    voice->gain = to;
    voice->timbre = goes_on ? voice->timbre : NULL;
}
