/* Reverberation: eight delay lines that feed one another. */
#ifndef FRONT_AUDIO_ROOM_H
#define FRONT_AUDIO_ROOM_H

#include "front/audio/signal.h"

#define ROOM_LINES 8
#define ROOM_LINE_FRAMES 4096

typedef struct Room {
    float lines[ROOM_LINES][ROOM_LINE_FRAMES];
    float feedback[ROOM_LINES], muffled[ROOM_LINES];
    Stereo rumble;
    float wet;
    uint32_t at;
} Room;

/* An echo falls by 60 dB in `seconds`. */
void room_init(Room *room, float seconds, float wet);
void room_apply(Room *room, Stereo *frames, int count);

#endif
