/* The sound device. Every function that gives nothing back also takes NULL, and then does nothing,
 * so that a game without a device, or a still picture, needs no care. */
#ifndef FRONT_AUDIO_AUDIO_H
#define FRONT_AUDIO_AUDIO_H

#include <SDL.h>

#include "front/audio/piece.h"

#define LOUDEST_MIX 0.14f /* as a root mean square; a louder din is turned down to it */

typedef struct Audio Audio;

/* Each is from 0 to 1, as a slider shows it. They start at 1. */
typedef struct Volumes {
    float master, music, effects;
} Volumes;

/* NULL, after one line on standard error, if there is no device. Only one may be open. */
Audio *audio_open(const char *assets_folder);
void audio_close(Audio *audio);

/* Ends a frame of so much real time. If no piece was asked for in it, the menu's plays. */
void audio_update(Audio *audio, float seconds);
void audio_set_volumes(Audio *audio, Volumes volumes);
/* Whether the piece has ended, so that whoever asks for pieces may want another. */
bool audio_is_between_pieces(const Audio *audio);

/* Plays one of the game's own sounds, from the middle. */
void audio_play(Audio *audio, const char *name);
/* For each frame in which the pointer is on a button. It sounds as the pointer arrives. */
void audio_hover(Audio *audio, SDL_Rect button);
/* For each frame in which a piece is wanted. */
void audio_ask(Audio *audio, Piece piece);
/* For each frame of a pause: the music stays in the background, and long effects wait. */
void audio_hush(Audio *audio);

/* For when the game's own files may have changed. */
void audio_review(Audio *audio);

struct Jukebox *audio_jukebox(Audio *audio);
struct Channels *audio_channels(Audio *audio);

#endif
