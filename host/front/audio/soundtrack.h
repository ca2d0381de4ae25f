/* A match as it is heard: the sound of each cue, and the piece for each turn of events. */
#ifndef FRONT_AUDIO_SOUNDTRACK_H
#define FRONT_AUDIO_SOUNDTRACK_H

#include "front/audio/audio.h"
#include "front/render/camera.h"
#include "match/match.h"

typedef struct Soundtrack Soundtrack;

/* NULL if `audio` is, and every function here takes that. The match must outlive the result. */
Soundtrack *soundtrack_new(Audio *audio, const Match *match);
void soundtrack_free(Soundtrack *soundtrack);

void soundtrack_hear(Soundtrack *soundtrack, const Camera *camera, const Cue *cue);
void soundtrack_hear_reply(Soundtrack *soundtrack, const Reply *reply);
/* For each frame, after its cues. A pause is a speed of 0. */
void soundtrack_update(Soundtrack *soundtrack, const Camera *camera, int32_t speed);
/* For when the match has jumped: nothing that happened up to now will be heard. */
void soundtrack_forget(Soundtrack *soundtrack);

#endif
