/* SDL_mixer's channels, and which effects get one. None is ever cut off: the lower a sound's
 * priority, the fewer channels it may find busy and still start. */
#ifndef FRONT_AUDIO_CHANNELS_H
#define FRONT_AUDIO_CHANNELS_H

#include <SDL_mixer.h>

#include "base/memory.h"
#include "front/audio/bank.h"
#include "front/audio/placement.h"
#include "front/audio/signal.h"

#define CHANNEL_COUNT 32

/* Pitch and pan are worked into a chunk of the channel's own, because Mix_SetPanning would have
 * the device's thread allocate. */
typedef struct Channel {
    Mix_Chunk chunk;
    LIST(Stereo) frames;
} Channel;

/* Ready when zeroed. */
typedef struct Channels {
    Channel items[CHANNEL_COUNT];
    Random random;
    double seconds; /* real time, which the owner moves on */
    float gain;
} Channels;

/* Returns whether it has started. `sound` is one of the bank's, or NULL. */
bool channels_play(Channels *channels, Bank *bank, Sound *sound, Placement placement);
/* Once the device is closed. */
void channels_free(Channels *channels);

#endif
