#include "front/audio/synth.h"

#define DRUM_CHANNEL 9
#define TOP_VALUE 127
#define MIDDLE_VALUE 64
#define MIDDLE_BEND 8192
#define WIDEST_BEND 24
#define PARAMETER_BEND_RANGE 0
#define NO_PARAMETER 0x3fff
#define STOLEN_RELEASE 0.004f
#define WHEEL_VIBRATO 0.4f
#define FOLLOWING 0.1f /* of the way to its channel's level that a note goes in a block */

enum {
    CONTROL_MODULATION = 1,
    CONTROL_DATA = 6,
    CONTROL_VOLUME = 7,
    CONTROL_PAN = 10,
    CONTROL_EXPRESSION = 11,
    CONTROL_SUSTAIN = 64,
    CONTROL_UNREGISTERED_LOW = 98,
    CONTROL_UNREGISTERED_HIGH = 99,
    CONTROL_PARAMETER_LOW = 100,
    CONTROL_PARAMETER_HIGH = 101,
    CONTROL_SOUND_OFF = 120,
    CONTROL_RESET = 121,
    CONTROL_NOTES_OFF = 123
};

static void reset_controls(Controls *controls) {
    controls->expression = TOP_VALUE;
    controls->modulation = 0;
    controls->sustains = false;
    controls->parameter = NO_PARAMETER;
    controls->bend = 0;
}

void synth_init(Synth *synth) {
    *synth = (Synth){0};
    for (int i = 0; i < MIDI_CHANNELS; i++) {
        synth->channels[i] = (Controls){.volume = 100, .pan = MIDDLE_VALUE, .bend_range = 2};
        reset_controls(&synth->channels[i]);
    }
}

static float share_of(uint8_t value) {
    return (float)value / TOP_VALUE;
}

static Stereo place_of(const Synth *synth, const Key *key) {
    const Controls *controls = &synth->channels[key->channel];
    float level = share_of(controls->volume) * share_of(controls->expression);
    return stereo_pan((float)controls->pan / MIDDLE_VALUE - 1 + key->pan, level * level);
}

/* A note that is still swelling counts as full. */
static float prominence(const Voice *voice) {
    return voice->strength * voice->ring * (voice->release > 0 ? voice->envelope / 2 : 1);
}

/* Past the polyphony, the faintest note is hurried away. NULL if even those fill every key. */
static Key *make_room(Synth *synth) {
    Key *idle = NULL;
    Key *faintest = NULL;
    int sounding = 0;
    for (Key *key = synth->keys; key < synth->keys + KEY_COUNT; key++) {
        if (!key->voice.timbre) {
            idle = key;
        } else if (!key->stolen) {
            sounding++;
            if (!faintest || prominence(&key->voice) < prominence(&faintest->voice)) {
                faintest = key;
            }
        }
    }
    if (idle && faintest && sounding >= POLYPHONY) {
        faintest->stolen = true;
        voice_release(&faintest->voice, STOLEN_RELEASE);
    }
    return idle;
}

static void press(Synth *synth, const MidiEvent *event) {
    Key *key = make_room(synth);
    if (!key) {
        return;
    }
    Drum struck = {timbre_of_program(synth->channels[event->channel].program), event->first, 0};
    if (event->channel == DRUM_CHANNEL) {
        struck = drum_of_key(event->first);
    }
    *key =
        (Key){.channel = event->channel, .number = event->first, .down = true, .pan = struck.pan};
    key->place = place_of(synth, key);
    voice_start(&key->voice, struck.timbre, struck.pitch, share_of(event->second),
                synth->notes_begun++);
}

/* Of two notes that overlap on one key, the earlier. */
static void lift(Synth *synth, const MidiEvent *event) {
    Key *oldest = NULL;
    for (Key *key = synth->keys; key < synth->keys + KEY_COUNT; key++) {
        if (key->voice.timbre && key->down && key->channel == event->channel &&
            key->number == event->first && (!oldest || key->voice.age > oldest->voice.age)) {
            oldest = key;
        }
    }
    if (oldest) {
        oldest->down = false;
    }
}

/* A drum, which has no release, rings on. */
static void damp(Key *key) {
    if (key->voice.timbre && key->voice.timbre->release > 0) {
        voice_release(&key->voice, key->voice.timbre->release);
    }
}

static void damp_unheld(Synth *synth) {
    for (Key *key = synth->keys; key < synth->keys + KEY_COUNT; key++) {
        if (!key->down && !synth->channels[key->channel].sustains) {
            damp(key);
        }
    }
}

static void lift_channel(Synth *synth, uint8_t channel, bool at_once) {
    for (Key *key = synth->keys; key < synth->keys + KEY_COUNT; key++) {
        key->down &= key->channel != channel;
        if (at_once && key->channel == channel) {
            voice_release(&key->voice, STOLEN_RELEASE);
        }
    }
}

static void control(Synth *synth, const MidiEvent *event) {
    Controls *controls = &synth->channels[event->channel];
    uint8_t value = event->second;
    switch (event->first) {
    case CONTROL_MODULATION:
        controls->modulation = value;
        break;
    case CONTROL_VOLUME:
        controls->volume = value;
        break;
    case CONTROL_PAN:
        controls->pan = value;
        break;
    case CONTROL_EXPRESSION:
        controls->expression = value;
        break;
    case CONTROL_SUSTAIN:
        controls->sustains = value >= MIDDLE_VALUE;
        break;
    case CONTROL_UNREGISTERED_LOW:
    case CONTROL_UNREGISTERED_HIGH:
        controls->parameter = NO_PARAMETER;
        break;
    case CONTROL_PARAMETER_LOW:
        controls->parameter = (uint16_t)((controls->parameter & 0x3f80) | value);
        break;
    case CONTROL_PARAMETER_HIGH:
        controls->parameter = (uint16_t)((controls->parameter & 0x7f) | value << 7);
        break;
    case CONTROL_DATA:
        if (controls->parameter == PARAMETER_BEND_RANGE) {
            controls->bend_range = (uint8_t)min_int(value, WIDEST_BEND);
        }
        break;
    case CONTROL_RESET:
        reset_controls(controls);
        break;
    case CONTROL_SOUND_OFF:
    case CONTROL_NOTES_OFF:
        lift_channel(synth, event->channel, event->first == CONTROL_SOUND_OFF);
        break;
    default:
        break;
    }
}

void synth_obey(Synth *synth, const MidiEvent *event) {
    Controls *controls = &synth->channels[event->channel];
    switch (event->kind) {
    case MIDI_NOTE_ON:
        press(synth, event);
        break;
    case MIDI_NOTE_OFF:
        lift(synth, event);
        damp_unheld(synth);
        break;
    case MIDI_CONTROL:
        control(synth, event);
        damp_unheld(synth);
        break;
    case MIDI_PROGRAM:
        controls->program = event->first;
        break;
    case MIDI_BEND:
        controls->bend = (float)(event->second << 7 | event->first) / MIDDLE_BEND - 1;
        break;
    default:
        break;
    }
}

void synth_let_go(Synth *synth) {
    for (Key *key = synth->keys; key < synth->keys + KEY_COUNT; key++) {
        key->down = false;
        damp(key);
    }
}

bool synth_add_block(Synth *synth, Stereo out[BLOCK_FRAMES]) {
    bool sounded = false;
    for (Key *key = synth->keys; key < synth->keys + KEY_COUNT; key++) {
        if (!key->voice.timbre) {
            continue;
        }
        const Controls *controls = &synth->channels[key->channel];
        Stereo place = place_of(synth, key);
        key->place.left += (place.left - key->place.left) * FOLLOWING + FAINT_BIAS;
        key->place.right += (place.right - key->place.right) * FOLLOWING + FAINT_BIAS;
        Handling handling = {.bend = controls->bend * (float)controls->bend_range,
                             .vibrato = share_of(controls->modulation) * WHEEL_VIBRATO,
                             .gain = key->place};
        voice_add_block(&key->voice, handling, out);
        sounded = true;
    }
    return sounded;
}
