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

typedef enum ChannelState {
    CHANNEL_RUNNING,
    CHANNEL_HELD,   /* it fades out, and waits for the end of the pause */
    CHANNEL_DROPPED /* it fades out, and ends */
} ChannelState;

/* Pitch and pan are worked into a chunk of the channel's own, because Mix_SetPanning would have
 * the device's thread allocate. */
typedef struct Channel {
    Mix_Chunk chunk;
    LIST(Stereo) frames;
    _Atomic ChannelState state;
    bool has_fader;
    _Atomic float fade; /* from 0 to 1; the device's, once it has a fader */
} Channel;

/* Ready when zeroed. */
typedef struct Channels {
    Channel items[CHANNEL_COUNT];
    Random random;
    double seconds; /* real time */
    float gain;
    bool paused;
} Channels;

/* Returns whether it has started. `sound` is one of the bank's, or NULL. */
bool channels_play(Channels *channels, Bank *bank, Sound *sound, Placement placement);
/* Ends a frame. Long sounds that were playing as a pause began wait for its end. */
void channels_update(Channels *channels, float seconds, bool paused);
/* Those that are waiting will not go on. */
void channels_drop_held(Channels *channels);
/* Once the device is closed. */
void channels_free(Channels *channels);

#endif
