#include "front/audio/channels.h"

#define FAINTEST_GAIN 0.04f
#define OVERRIDING_GAIN 2.0f /* a sound near by is not kept out by its like, far away */
#define RESTING_SECONDS 0.6  /* in which a sound that was repeated regains its strength */
#define WEARINESS_COST 0.22f
#define CROWD 8.0f /* with so many playing, each lesser sound has half the power */
#define GAIN_VARIATION 0.15f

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
    fill(&channels->items[index], bank_samples(bank, sound), speed,
         stereo_pan(placement.pan, gain));
    return Mix_PlayChannel(index, &channels->items[index].chunk, 0) == index;
}

void channels_free(Channels *channels) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        free(channels->items[i].frames.items);
    }
}
