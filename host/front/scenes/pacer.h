/* When the next frame is drawn, and whether one need be drawn at all. */
#ifndef FRONT_SCENES_PACER_H
#define FRONT_SCENES_PACER_H

#include "front/render/screen.h"

/* How much there is that moves. All but the first come to rest when they are left alone. */
typedef enum Pace {
    PACE_BATTLE,
    PACE_PAUSED,   /* the player may look about */
    PACE_PAINTING, /* input cuts short the wait of these two */
    PACE_STILL
} Pace;

/* Ready when zeroed. */
typedef struct Pacer {
    double due_at;   /* the last frame was */
    float unstirred; /* seconds of frames since anything happened */

    int frames_counted;
    double counted_seconds;
    int frame_rate; /* of late */
} Pacer;

/* How fast what is only for show should move: 1, easing to 0, which is rest. */
float pacer_liveliness(const Pacer *pacer, const Screen *screen, Pace pace);
/* Until the next frame, which is at most `cap` a second after that of `frame_at`. */
void pacer_wait(Pacer *pacer, const Screen *screen, Pace pace, int cap, double frame_at);
/* For a moment of rest, which input cuts short. */
void pacer_doze(void);
/* Notes a frame that took so long. */
void pacer_count(Pacer *pacer, double seconds);

#endif
