/* Anything that can be pressed: a key, by where it is on the keyboard, or a button. */
#ifndef FRONT_INPUT_CONTROL_H
#define FRONT_INPUT_CONTROL_H

#include <SDL.h>
#include <stdbool.h>

#include "front/ui/wording.h"

/* A key's is its SDL_Scancode. */
typedef uint16_t Control;

enum {
    CONTROL_NONE = SDL_SCANCODE_UNKNOWN,

    MOUSE_LEFT = SDL_NUM_SCANCODES, /* in the order of SDL_BUTTON_LEFT and the rest */
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BACK,
    MOUSE_FORWARD,

    PAD_A, /* in the order of SDL_GameControllerButton */
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_LEAN_UP, /* the left stick, as menus take it */
    PAD_LEAN_DOWN,
    PAD_LEAN_LEFT,
    PAD_LEAN_RIGHT,
    CONTROL_COUNT,

    /* Added to a pad's button while the left trigger is held, and to Tab while Shift is. */
    CONTROL_SHIFTED = 1024
};

typedef enum PadKind {
    PAD_KIND_XBOX,
    PAD_KIND_PLAYSTATION,
    PAD_KIND_NINTENDO
} PadKind;

static inline Control control_unshifted(Control control) {
    return control % CONTROL_SHIFTED;
}

static inline bool control_is_pad(Control control) {
    return control_unshifted(control) >= PAD_A;
}

static inline bool control_is_mouse(Control control) {
    return control >= MOUSE_LEFT && control < PAD_A;
}

/* For a file: the same in every language and layout. CONTROL_NONE is "none". */
Words control_id(Control control);
/* In any letter case. Returns whether there is one of that name. */
bool control_of_id(const char *id, Control *control);

/* For the player: what is printed on it, in the keyboard's present layout. */
Words control_label(Control control, PadKind pad);
/* The same in a few letters, for the corner of an icon. */
Words control_cap(Control control, PadKind pad);

#endif
