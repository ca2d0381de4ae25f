/* One song at a time, each fading into the next. The game's thread starts them and the device's
 * renders them, and neither ever waits for the other. */
#ifndef FRONT_AUDIO_MUSIC_H
#define FRONT_AUDIO_MUSIC_H

#include "content/midi.h"
#include "front/audio/signal.h"

#define LOUDEST_MUSIC 0.1f /* as a root mean square; a louder song is turned down to it */

typedef struct Music Music;

typedef struct Entrance {
    bool loops;
    double from; /* seconds into the song; one that starts in its middle fades in */
    float fade;  /* seconds, in which the song before it dies away */
} Entrance;

Music *music_new(void);
void music_free(Music *music);

/* False for a moment after many changes, while all of those songs are still fading. */
bool music_has_room(Music *music);
/* Needs room, and takes over the song. */
void music_start(Music *music, Song song, Entrance entrance);
/* It glides there. */
void music_set_gain(Music *music, float gain);

/* These two are of the latest song. */
double music_seconds(const Music *music);
bool music_has_ended(const Music *music);

/* On the device's thread. It neither allocates nor waits. */
void music_render(Music *music, Stereo *frames, int count);

#endif
