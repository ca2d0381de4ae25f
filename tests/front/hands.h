/* A player's hands on a real battle, in the test's own process: SDL's events go in through a window
 * that is never shown, and the match runs in a real worker. */
#ifndef TESTS_FRONT_HANDS_H
#define TESTS_FRONT_HANDS_H

#include "base/testing.h"

#include "front/scenes/battle.h"

typedef struct Hands {
    Ui ui;
    Battle *battle;
    const Snapshot *snapshot;
} Hands;

extern Hands hands;

/* For a group of tests, and for each. */
int hands_setup(void **state);
int hands_teardown(void **state);
int hands_leave(void **state);
#define hands_test(test) cmocka_unit_test_teardown(test, hands_leave)

/* Starts a match on the market's map, beside the objective, with no gold or wood. */
void hands_start(const char *hero, int width, int height);
/* The same, on another of the maps in the yard's folder. */
void hands_start_on(const char *map, const char *hero, int width, int height);
/* As on a display with so many pixels to a point: the picture stays, and the window's size shrinks.
 */
void hands_set_density(float density);

/* Each of these draws the frames that it takes for the match's answer to show. */
void press(SDL_Keycode key);
void press_with_control(SDL_Keycode key);
void hold_key(SDL_Keycode key, bool down);
/* A line of virtual_pad.h. */
void work_pad(const char *line);
void set_focus(bool has_focus);
/* In the interface's units. */
void point_at(SDL_Point at);
void click(Uint8 button, SDL_Point at);
void run_ticks(int32_t ticks);
/* One of the console's commands. */
void cheat(CommandKind kind, int32_t amount);

/* Where a place on the map is, in the interface's units. */
SDL_Point on_screen(CinderVec place);
const char *latest_toast(void);
/* A hash of what is drawn in a box. */
uint64_t picture_of(Box box);

#endif
