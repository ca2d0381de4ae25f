#include "front/audio/room.h"

#include <string.h>

#define BRIGHTNESS 0.45f
#define RUMBLE 0.025f /* keeps what is under 200 Hz out, where echoes would only muddy it */

/* Primes, so that no echoes coincide. */
static const uint32_t delays[ROOM_LINES] = {1049, 1373, 1663, 1987, 2371, 2803, 3271, 3821};

void room_init(Room *room, float seconds, float wet) {
    memset(room, 0, sizeof *room);
    room->wet = wet;
    for (int i = 0; i < ROOM_LINES; i++) {
        room->feedback[i] =
            powf(0.001f, (float)delays[i] / (seconds * SAMPLE_RATE)) / sqrtf(ROOM_LINES);
    }
}

/* A Hadamard transform: each line takes an equal part of every other. */
static void scatter(float echoes[ROOM_LINES]) {
    for (int span = 1; span < ROOM_LINES; span *= 2) {
        for (int i = 0; i < ROOM_LINES; i++) {
            if (!(i & span)) {
                float other = echoes[i + span];
                echoes[i + span] = echoes[i] - other;
                echoes[i] += other;
            }
        }
    }
}

void room_apply(Room *room, Stereo *frames, int count) {
    for (Stereo *frame = frames; frame < frames + count; frame++, room->at++) {
        room->rumble.left += (frame->left + FAINT_BIAS - room->rumble.left) * RUMBLE;
        room->rumble.right += (frame->right + FAINT_BIAS - room->rumble.right) * RUMBLE;
        const float sources[2] = {frame->left - room->rumble.left,
                                  frame->right - room->rumble.right};
        float echoes[ROOM_LINES];
        for (int i = 0; i < ROOM_LINES; i++) {
            float echo = room->lines[i][(room->at - delays[i]) % ROOM_LINE_FRAMES];
            room->muffled[i] += (echo - room->muffled[i]) * BRIGHTNESS;
            echoes[i] = room->muffled[i] * room->feedback[i];
        }
        scatter(echoes);
        for (int i = 0; i < ROOM_LINES; i++) {
            room->lines[i][room->at % ROOM_LINE_FRAMES] = echoes[i] + sources[i % 2] + FAINT_BIAS;
        }
        frame->left += room->wet * echoes[2];
        frame->right += room->wet * echoes[5];
    }
}
