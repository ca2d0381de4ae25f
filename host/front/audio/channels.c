#include "front/audio/channels.h"

#define FAINTEST_GAIN 0.04f
#define OVERRIDING_GAIN 2.0f /* a sound near by is not kept out by its like, far away */
#define RESTING_SECONDS 0.6  /* in which a sound that was repeated regains its strength */
#define WEARINESS_COST 0.22f
#define CROWD 8.0f /* with so many playing, each lesser sound has half the power */
#define GAIN_VARIATION 0.15f
#define LONGEST_UNHELD (0.3 * SAMPLE_RATE) /* frames; a pause lets a shorter sound ring out */
#define FADE_STEP (1 / (0.05f * SAMPLE_RATE))

static const int busy_limits[PRIORITY_COUNT] = {10, 18, 26, CHANNEL_COUNT};

static int idle_channel(void) {
    int index = 0;
    while (index < CHANNEL_COUNT - 1 && Mix_Playing(index)) {
        index++;
    }
    return index;
}

static void fill(Channel *channel, Samples samples, float speed, Stereo gain) {
    uint32_t count = (uint32_t)((float)(samples.count - 2) / speed);
    LIST_RESERVE(channel->frames, count);
    for (uint32_t i = 0; i < count; i++) {
        double place = (double)i * speed;
        const float *pair = &samples.values[(uint32_t)place];
        float value = pair[0] + (pair[1] - pair[0]) * (float)(place - (uint32_t)place);
        channel->frames.items[i] = (Stereo){value * gain.left, value * gain.right};
    }
    channel->chunk = (Mix_Chunk){.abuf = (Uint8 *)channel->frames.items,
                                 .alen = count * (Uint32)sizeof(Stereo),
                                 .volume = MIX_MAX_VOLUME};
}

/* Notes that it starts now, and returns how much of its strength it has after recent repeats. */
static float tire(Sound *sound, double now, float gain) {
    float weariness = sound->weariness * (float)exp((sound->started_at - now) / RESTING_SECONDS);
    sound->weariness = weariness + 1;
    sound->started_at = now;
    sound->last_gain = gain;
    return 1 / (1 + WEARINESS_COST * weariness);
}

static bool is_worth_hearing(const Sound *sound, double now, float gain) {
    bool too_soon =
        now - sound->started_at < sound->patch.gap && gain < sound->last_gain * OVERRIDING_GAIN;
    return !too_soon && sound->patch.seconds > 0 && gain >= FAINTEST_GAIN;
}

bool channels_play(Channels *channels, Bank *bank, Sound *sound, Placement placement) {
    if (!sound || !is_worth_hearing(sound, channels->seconds, placement.gain)) {
        return false;
    }
    const Patch *patch = &sound->patch;
    int priority =
        max_int((int32_t)patch->priority, placement.urgent ? PRIORITY_HIGH : PRIORITY_LOW);
    int busy = Mix_Playing(-1);
    if (busy >= busy_limits[priority]) {
        return false;
    }
    float gain = channels->gain * placement.gain * tire(sound, channels->seconds, placement.gain);
    gain *= random_between(&channels->random, 1 - GAIN_VARIATION, 1);
    gain /= priority < PRIORITY_HIGH ? sqrtf(1 + (float)busy / CROWD) : 1;
    float speed = exp2f(random_between(&channels->random, -patch->vary, patch->vary) / 12);
    int index = idle_channel();
    Channel *channel = &channels->items[index];
    Mix_UnregisterAllEffects(index); /* in case the last sound ended just before it got its fader */
    channel->has_fader = false;
    channel->state = CHANNEL_RUNNING;
    fill(channel, bank_samples(bank, sound), speed, stereo_pan(placement.pan, gain));
    return Mix_PlayChannel(index, &channel->chunk, 0) == index;
}

/* Mix_Pause alone would click, and so would Mix_FadeOutChannel, which steps once a buffer. */
static void SDLCALL apply_fader(int index, void *stream, int size, void *context) {
    (void)index;
    Channel *channel = context;
    Stereo *frames = stream;
    float goal = channel->state == CHANNEL_RUNNING ? 1 : 0;
    float fade = channel->fade;
    for (int i = 0; i < size / (int)sizeof(Stereo); i++) {
        fade = move_toward(fade, goal, FADE_STEP);
        frames[i] = (Stereo){frames[i].left * fade, frames[i].right * fade};
    }
    channel->fade = fade;
}

static void hold(Channel *channel, int index) {
    if (!channel->has_fader) {
        channel->has_fader = true;
        channel->fade = 1;
        Mix_RegisterEffect(index, apply_fader, NULL, channel);
    }
    channel->state = CHANNEL_HELD;
}

static void follow_pause(Channel *channel, int index, bool paused, bool was_paused) {
    bool is_long = channel->chunk.alen > LONGEST_UNHELD * sizeof(Stereo);
    if (channel->state == CHANNEL_RUNNING && paused && !was_paused && is_long) {
        hold(channel, index);
    } else if (channel->state == CHANNEL_HELD && !paused) {
        channel->state = CHANNEL_RUNNING;
        Mix_Resume(index);
    } else if (channel->state == CHANNEL_HELD && channel->fade == 0) {
        Mix_Pause(index);
    } else if (channel->state == CHANNEL_DROPPED && channel->fade == 0) {
        Mix_HaltChannel(index);
    }
}

void channels_update(Channels *channels, float seconds, bool paused) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (Mix_Playing(i)) {
            follow_pause(&channels->items[i], i, paused, channels->paused);
        }
    }
    channels->seconds += seconds;
    channels->paused = paused;
}

void channels_drop_held(Channels *channels) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (channels->items[i].state == CHANNEL_HELD) {
            channels->items[i].state = CHANNEL_DROPPED;
        }
    }
}

void channels_free(Channels *channels) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        free(channels->items[i].frames.items);
    }
}
