/* Plays one song on a synthesiser of its own. Notes ring on across the point where it loops. */
#ifndef FRONT_AUDIO_PLAYER_H
#define FRONT_AUDIO_PLAYER_H

#include "front/audio/synth.h"

typedef struct Player {
    const Song *song;
    Synth synth;
    double seconds;
    uint32_t next; /* event */
    bool loops;
    uint32_t loop_event;
    Controls loop_controls[MIDI_CHANNELS];
} Player;

/* Starts so many seconds in, with the notes that are being held there. */
void player_start(Player *player, const Song *song, bool loops, double from);
/* Returns false once it is past the end and silent. */
bool player_add_block(Player *player, Stereo out[BLOCK_FRAMES]);

#endif
