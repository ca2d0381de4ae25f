/* A piece of music, as it is asked for. */
#ifndef FRONT_AUDIO_PIECE_H
#define FRONT_AUDIO_PIECE_H

#include <stdbool.h>

#define MENU_PIECE "menu"

typedef struct Piece {
    const char *folder;   /* that holds music/; NULL for the game's own */
    const char *name;     /* without ".mid" */
    const char *stand_in; /* one of the game's, for when that cannot be read; NULL for silence */
    bool once;            /* it cuts in quickly, and does not loop */
    bool resumes;         /* where it was last left */
} Piece;

#endif
