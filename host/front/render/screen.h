/* What frames are drawn on: a window, or a picture in memory. */
#ifndef FRONT_RENDER_SCREEN_H
#define FRONT_RENDER_SCREEN_H

#include <SDL.h>

#include "base/error.h"

#define GAME_TITLE "Gates of Cinder"

/* The size that the world and the interface are designed for, in their own pixels. */
#define DESIGN_WIDTH 640
#define DESIGN_HEIGHT 360

typedef struct Screen {
    SDL_Window *window; /* one of these two is NULL */
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    bool waits_for_display;
} Screen;

/* After a failure there is nothing to close. */
bool screen_open_window(Screen *screen, Error *error);
bool screen_open_picture(Screen *screen, Error *error);
void screen_close(Screen *screen);

/* Puts `state` after the game's name in the title bar; "" for the name alone. */
void screen_set_caption(Screen *screen, const char *state);
void screen_toggle_full(Screen *screen);
bool screen_save_picture(const Screen *screen, const char *path, Error *error);

/* How many times the design's size fits in a screen of this size. */
float design_fit(SDL_Point size);

#endif
