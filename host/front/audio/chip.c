#include "front/audio/chip.h"

#include "base/memory.h"
#include "front/audio/signal.h"

#define TUNING_FRAMES 16
#define SHORTEST_EDGE 0.003f /* seconds: a note that starts or stops any faster clicks */
#define TAIL_FRAMES 256      /* in which the last filter rings out */
#define HIGHEST_HERTZ 16000.0f
#define SQUARE_LEVEL 0.5f /* as loud as the triangle */
#define FLAT_DAMPING 1.414f

typedef struct Oscillator {
    float phase, step, duty; /* in cycles */
    Noise noise;
} Oscillator;

static float sweep_at(const Sweep *sweep, float share) {
    float place = share * (float)(sweep->count - 1);
    uint32_t before = (uint32_t)place;
    uint32_t after = before + 1 < sweep->count ? before + 1 : before;
    return sweep->points[before] +
           (sweep->points[after] - sweep->points[before]) * (place - (float)before);
}

/* Rounds off a jump at phase 0 over two samples, which takes away most of its aliasing. */
static float rounding(float phase, float step) {
    if (phase < step) {
        float left = 1 - phase / step;
        return -left * left;
    }
    if (phase > 1 - step) {
        float gone = 1 - (1 - phase) / step;
        return gone * gone;
    }
    return 0;
}

static float square(const Oscillator *oscillator) {
    float phase = oscillator->phase;
    float duty = oscillator->duty;
    float since_fall = phase < duty ? phase + 1 - duty : phase - duty;
    float centred = phase < duty ? 2 - 2 * duty : -2 * duty;
    return centred + rounding(phase, oscillator->step) - rounding(since_fall, oscillator->step);
}

static float oscillate(Oscillator *oscillator, Waveform wave) {
    oscillator->phase += oscillator->step;
    oscillator->phase -= oscillator->phase >= 1 ? 1.0f : 0.0f;
    switch (wave) {
    case WAVEFORM_NOISE:
        return noise_next(&oscillator->noise);
    case WAVEFORM_TRIANGLE:
        return 4 * fabsf(oscillator->phase - 0.5f) - 1;
    default:
        return SQUARE_LEVEL * square(oscillator);
    }
}

static float wobble(const PatchNote *note, float seconds) {
    return sinf(2 * HALF_TURN * note->rate * seconds);
}

static void tune(Oscillator *oscillator, const PatchNote *note, float transpose, float seconds) {
    float share = seconds / note->seconds;
    uint32_t rung = (uint32_t)(seconds / note->step) % note->arpeggio.count;
    float pitch = sweep_at(&note->pitch, share) + note->arpeggio.points[rung] + transpose +
                  note->vibrato * wobble(note, seconds);
    float hertz = min_float(pitch_hertz(pitch), HIGHEST_HERTZ);
    oscillator->step = hertz / SAMPLE_RATE;
    oscillator->duty = sweep_at(&note->duty, share);
    noise_tune(&oscillator->noise, hertz, FLAT_DAMPING * exp2f(-5 * note->resonance));
}

/* It rises, holds, and dies away in what time is left. */
static float level_at(const PatchNote *note, float seconds) {
    float attack = max_float(min_float(note->attack, note->seconds - SHORTEST_EDGE), SHORTEST_EDGE);
    float decay = max_float(note->seconds - attack - note->hold, SHORTEST_EDGE);
    float rise = min_float(seconds / attack, 1);
    float fall = clamp_float((note->seconds - seconds) / decay, 0, 1);
    float shiver = 1 - note->tremolo * (1 - wobble(note, seconds)) / 2;
    return note->volume * rise * rise * fall * fall * shiver;
}

static void add_note(float *values, const PatchNote *note, Waveform wave, float transpose) {
    Oscillator oscillator = {.phase = 0.25f, .noise.random = {(uint64_t)note->pitch.points[0]}};
    uint32_t frames = (uint32_t)(note->seconds * SAMPLE_RATE);
    values += (uint32_t)(note->start * SAMPLE_RATE);
    float level = 0;
    for (uint32_t at = 0; at < frames; at += TUNING_FRAMES) {
        tune(&oscillator, note, transpose, (float)at / SAMPLE_RATE);
        float slope =
            (level_at(note, (float)(at + TUNING_FRAMES) / SAMPLE_RATE) - level) / TUNING_FRAMES;
        for (uint32_t i = at; i < at + TUNING_FRAMES; i++) {
            level += slope;
            values[i] += level * oscillate(&oscillator, wave);
        }
    }
}

static void finish(Samples samples, const Patch *patch) {
    Filter filter = {0};
    filter_tune(&filter, pitch_hertz(patch->tone), FLAT_DAMPING);
    float peak = 1;
    for (uint32_t i = 0; i < samples.count; i++) {
        filter_feed(&filter, samples.values[i]);
        float left = min_float((float)(samples.count - 1 - i) / TAIL_FRAMES, 1);
        samples.values[i] = filter.low * patch->volume * left;
        peak = max_float(peak, fabsf(samples.values[i]));
    }
    for (uint32_t i = 0; i < samples.count; i++) {
        samples.values[i] /= peak;
    }
}

static PatchNote hurried(PatchNote note, float pace) {
    note.start /= pace;
    note.seconds /= pace;
    note.attack /= pace;
    note.hold /= pace;
    return note;
}

Samples chip_render(const Patch *patch, float pace) {
    Samples samples = {.count = (uint32_t)(patch->seconds / pace * SAMPLE_RATE) + TAIL_FRAMES};
    samples.values = memory_new(samples.count, sizeof *samples.values);
    for (Waveform wave = 0; wave < WAVEFORM_COUNT; wave++) {
        for (uint32_t i = 0; i < patch->voices[wave].count; i++) {
            PatchNote note = hurried(patch->voices[wave].notes[i], pace);
            add_note(samples.values, &note, wave, patch->transpose);
        }
    }
    finish(samples, patch);
    return samples;
}
