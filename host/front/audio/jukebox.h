/* Turns the name of the piece that is wanted into music, and keeps its place in those it left. */
#ifndef FRONT_AUDIO_JUKEBOX_H
#define FRONT_AUDIO_JUKEBOX_H

#include "front/audio/music.h"
#include "front/audio/piece.h"
#include "protocol/setup.h"

typedef struct Bookmark {
    char name[ID_SIZE];
    double seconds;
} Bookmark;

typedef struct Jukebox {
    Music *music;
    const char *assets;
    uint64_t asked;     /* a hash of the piece's folder and name; 0 to have it read again */
    uint64_t playing;   /* a hash of its events */
    char name[ID_SIZE]; /* of the file that is playing; "" in silence */
    bool left_over;     /* that piece is from before the places were forgotten */
    LIST(Bookmark) bookmarks;
} Jukebox;

/* The folder's name must outlast it. */
Jukebox jukebox_new(const char *assets_folder);
void jukebox_free(Jukebox *jukebox);

/* Nearly free if it is the piece that is playing. Call it each frame: a change may have to wait. */
void jukebox_play(Jukebox *jukebox, Piece piece);
/* Whether that is the piece last played, and it has come to its end. */
bool jukebox_has_finished(const Jukebox *jukebox, Piece piece);
/* For when files may have changed. A piece that has not plays on undisturbed. */
void jukebox_review(Jukebox *jukebox);
void jukebox_forget_places(Jukebox *jukebox);

#endif
