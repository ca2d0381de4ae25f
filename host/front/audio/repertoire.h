/* Which sound each of a match's definitions makes on each occasion: its own, or the game's for its
 * kind. */
#ifndef FRONT_AUDIO_REPERTOIRE_H
#define FRONT_AUDIO_REPERTOIRE_H

#include "front/audio/bank.h"
#include "match/match.h"

typedef struct Repertoire {
    Sound *on[SOUND_OCCASION_COUNT]; /* NULL where it makes none */
} Repertoire;

/* One for each definition. Release with free; the sounds stay the bank's. */
Repertoire *repertoires_load(Bank *bank, const Match *match);

#endif
