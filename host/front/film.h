/* A battle that is drawn frame by frame on a picture in memory, by the window's own code. */
#ifndef FRONT_FILM_H
#define FRONT_FILM_H

#include "front/settings/settings.h"
#include "match/match.h"

typedef struct Film Film;

/* The match stays the caller's. It needs no display. */
Film *film_start(const Places *places, Match *match, Error *error);
void film_end(Film *film);
/* A new player's, until the caller changes them. */
Settings *film_settings(Film *film);

/* Runs the match for a tick, and draws it to the last pixel. */
void film_frame(Film *film);
/* The corners of the world that the last frame showed. */
void film_view(const Film *film, CinderVec *top_left, CinderVec *bottom_right);
bool film_save(const Film *film, const char *path, Error *error);

#endif
