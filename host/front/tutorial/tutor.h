/* Takes a player through the lessons. It draws nothing, and acts on the match only by the console's
 * commands, which bring on foes and make up what the player lacks. */
#ifndef FRONT_TUTORIAL_TUTOR_H
#define FRONT_TUTORIAL_TUTOR_H

#include "front/tutorial/lessons.h"
#include "match/match.h"

typedef struct Tutor {
    Match *match;
    char cast[ROLE_COUNT][FULL_ID_SIZE];
    Lesson lesson; /* LESSON_COUNT once it is over */
    Task task;     /* ASK_DONE during the breath after a lesson */
    Doings doings;
    Knowledge knows;
    bool is_steered; /* by a stick, which gives no stray orders, and none again while it is held */
    float breath;    /* seconds left of it */
    int32_t began_at, seen_at; /* ticks */
    int32_t waited;            /* ticks, for what is out of the player's hands */
    int32_t foes_at;           /* the latest tick with any on the field */
    uint32_t gift;             /* the id of a command that has no reply yet, or 0 */
} Tutor;

/* Starts the match, which is the caller's to end. `options` gives the hero, category and seed. Its
 * Watch must take in the whole field and the book. */
bool tutor_start(Tutor *tutor, const Catalogue *catalogue, MatchOptions options, Error *error);

/* Each takes a Tutor. */
void tutor_hear_reply(void *self, const Reply *reply);
void tutor_hear_cue(void *self, const Cue *cue);
/* Once a frame, after those. Returns whether a lesson has just been done. */
bool tutor_update(Tutor *tutor, float seconds);
/* Whether it needs frames, even with the match paused and no input. */
bool tutor_counts_seconds(const Tutor *tutor);
void tutor_skip(Tutor *tutor);

Situation tutor_situation(const Tutor *tutor);

#endif
