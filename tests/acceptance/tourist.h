/* A visitor who reads: it goes into the game's real scenes with the layout's audit on, and points
 * at everything in them that can be pointed at. */
#ifndef TESTS_ACCEPTANCE_TOURIST_H
#define TESTS_ACCEPTANCE_TOURIST_H

#include "acceptance/visitor.h"

typedef struct Outlook {
    SDL_Point window;
    int ui_scale;
    char language[LANGUAGE_CODE_SIZE];
} Outlook;

typedef struct Tour {
    Audit *audit;
    Outlook outlook;
    bool is_thorough;     /* it takes in what only repeats a screen with other words */
    bool has_real_pads;   /* and so it need not pretend to have one */
    const char *pictures; /* a folder; or NULL, and then nothing is really drawn */
    FrontOptions options; /* of the game, for a part of the tour to change */
} Tour;

extern Tour tour;

void tour_begin(Outlook outlook);
int tour_end(void **state);

/* Runs a scene inside the title's, until tour_leave or its own end. */
void tour_enter(Scene (*scene)(Game *game));
void tour_leave(void);
bool tour_is_inside(void);

/* Presses its key, and shows the frame that reads it. */
void tour_act(Action action);
void tour_point(SDL_Point at);
/* Clicks where the latest frame drew it. */
void tour_click(const char *text);
bool tour_shows(const char *text);
/* The middle, in pixels, of one of the things that heeded the pointer. Any number will do. */
SDL_Point tour_spot(uint32_t which);
void tour_wait(float seconds);

/* Lets the screen settle, and reads it with the keyboard's names and with the pad's. */
void tour_look(const char *place);
/* The same, and then with the pointer on each thing that heeds it. */
void tour_sweep(const char *place);
/* The same for one part of the screen. */
void tour_sweep_within(const char *place, Box part);
/* Stops at each page that an action leads to, until one comes round again or the scene ends.
 * Returns how many there were. */
int tour_each(Action action, void (*stop)(const char *place), const char *place);

/* The parts, in the files beside this. */
void tour_title(void);
void tour_stories(void);
void tour_choices(void);
void tour_codex(void);
void tour_plugins(void);
void tour_settings(void);
void tour_heroes(void);
void tour_siege(void);
void tour_endings(void);
void tour_tutorial(void);

#endif
