/* A player at the whole game, from its title on. The game runs on a thread of its own, in a window
 * that is never shown, and stands still between frames while the test looks at it. */
#ifndef TESTS_ACCEPTANCE_VISITOR_H
#define TESTS_ACCEPTANCE_VISITOR_H

#include "base/testing.h"

#include "front/scenes/battle.h"
#include "front/scenes/game.h"
#include "sound/ear.h"

#define FRAME_TICKS 6 /* of the game's time, however long a frame really takes */

typedef struct Visit {
    Game *game;
    Battle *battle;         /* the latest to have begun */
    char painting[ID_SIZE]; /* the latest to be asked for; a blank one stands in for each */
} Visit;

extern Visit visit;
extern bool visit_paints; /* the real paintings, and not blank ones */

/* For each test. */
int visit_end(void **state);
#define visit_test(test) cmocka_unit_test_teardown(test, visit_end)

/* At the title, or with a hero straight in its match. The window is of the design's size, and the
 * music is turned down. */
void visit_begin(MatchOptions match);
/* Ends the visit, and returns the left side of all that was sent to the sound device. */
Excerpt visit_recording(void);

void show_frames(int count);
/* Each of these is followed by the one frame that reads it. */
void press(SDL_Keycode key);
void press_with_control(SDL_Keycode key);
void point_at(SDL_Point at);
/* And this by another, for the release. */
void click(Uint8 button, SDL_Point at);

/* What the title bar says after the game's name. */
const char *caption(void);
int count_pixels(Box box, bool (*counts)(SDL_Color colour));

#endif
