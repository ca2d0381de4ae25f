/* What the player did since the last frame. It holds at most one press, of a key or a button, so
 * that however slow frames are, presses are acted on in order and where the pointer then was. */
#ifndef FRONT_INPUT_INPUT_H
#define FRONT_INPUT_INPUT_H

#include <SDL.h>
#include <stdbool.h>

#define TYPED_SIZE 128

typedef struct Input {
    SDL_Point pointer; /* in the screen's pixels */
    bool pointer_moved;
    bool left_click, right_click;
    bool left_held, right_held;
    int wheel; /* away from the player is positive */

    SDL_Keycode key; /* or SDLK_UNKNOWN */
    bool key_repeats;
    bool control;
    char typed[TYPED_SIZE]; /* before that key, while SDL's text input is on */
    SDL_Point arrows;       /* that are held: -1, 0 or 1 each way */

    char *dropped; /* the path of a file, which counts as a press; or NULL. Release with SDL_free */

    bool lost_focus, quit;
    bool closed; /* the quit came from the window's own button, and not from a signal */
} Input;

/* `screen` is the window's size in pixels, which on a dense display is not its size in points. */
void input_poll(Input *input, SDL_Window *window, SDL_Point screen);

/* A fresh press, as against the keyboard's repeating. */
static inline bool input_pressed(const Input *input, SDL_Keycode key) {
    return input->key == key && !input->key_repeats;
}

#endif
