/* Chooses the piece for the way that a match stands. */
#ifndef FRONT_AUDIO_CONDUCTOR_H
#define FRONT_AUDIO_CONDUCTOR_H

#include "front/audio/jukebox.h"
#include "match/match.h"

/* Ready when zeroed. */
typedef struct Conductor {
    bool mourning;    /* its owner sets this as the hero falls; it lasts as long as that piece */
    bool ending_over; /* the piece for victory or defeat has been played */

    /* What has been found of a boss's own music. Zero `boss` to have it looked for again. */
    uint16_t boss;
    const char *boss_piece; /* NULL if there is none */
    /* Likewise of the map's, once `knows_map`. */
    bool knows_map;
    const char *map_folder;
} Conductor;

Piece conductor_choose(Conductor *conductor, const Match *match, const Jukebox *jukebox);

#endif
