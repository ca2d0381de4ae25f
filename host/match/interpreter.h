/* Puts what a match shows into the player's language. The worker, the journal and every stored file
 * keep the words as they were written. */
#ifndef MATCH_INTERPRETER_H
#define MATCH_INTERPRETER_H

#include "base/phrasebook.h"
#include "match/match.h"

typedef struct Interpreter {
    Description *shown;
    Phrasebook *phrasebooks[MAX_ROSTER]; /* by place in the roster */
    uint32_t language, revision;         /* that those were read for */
    char refusal[REASON_SIZE];           /* of the latest cue that was asked about */
} Interpreter;

/* For when the match has a new Description, before anything is shown from it. */
void interpreter_start_afresh(Match *match);
/* Costs nothing unless the language or the revision has changed. */
void interpreter_keep_up(Match *match);
void interpreter_free(Interpreter *interpreter);

/* Each once, on what has just come from the worker. */
void interpret_snapshot(Match *match);
void interpret_reply(const Match *match, Reply *reply);

#endif
