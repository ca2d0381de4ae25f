/* The keys of a battle. Whatever names a key to the player asks here. */
#ifndef FRONT_INPUT_KEYS_H
#define FRONT_INPUT_KEYS_H

#include <SDL.h>
#include <cinder/unit.h>

enum {
    KEY_STOP = SDLK_s,
    KEY_DASH = SDLK_LSHIFT, /* the right one counts as this too */
    KEY_PAUSE = SDLK_SPACE,
    KEY_SPEED = SDLK_f,
    KEY_CALL_WAVE = SDLK_n,
    KEY_OMENS = SDLK_g,
    KEY_FIRST_OMEN = SDLK_5, /* and the digits after it */
    KEY_FIND_HERO = SDLK_h,
    KEY_BOOK = SDLK_b,
    KEY_SHOP = SDLK_i,
    KEY_STATS = SDLK_k,
    KEY_REPAIR = SDLK_t,
    KEY_FIRST_POTION = SDLK_1, /* and the digits after it */
    KEY_SELL = SDLK_BACKSPACE, /* in the shop, or a selected building */
    KEY_MUTE = SDLK_m,
    KEY_BACK = SDLK_ESCAPE,
    KEY_FULL_SCREEN = SDLK_F11,
    KEY_CONSOLE = SDLK_BACKQUOTE,
    KEY_START_AGAIN = SDLK_F5, /* under `cinder dev` */

    /* While a building is selected */
    KEY_IMPROVE = SDLK_u,
    KEY_IMPROVE_OTHERWISE = SDLK_y,
    KEY_PRIORITY = SDLK_o,

    /* In a replay */
    KEY_JUMP_BACK = SDLK_j,
    KEY_JUMP_ON = SDLK_l,
    KEY_CHECKPOINT_BACK = SDLK_PAGEUP,
    KEY_CHECKPOINT_ON = SDLK_PAGEDOWN
};

/* CINDER_SLOT_COUNT for a key that is no slot's. */
CinderSlot slot_of_key(SDL_Keycode key);
const char *slot_key_name(CinderSlot slot);
const char *potion_key_name(int place);
const char *omen_key_name(int place);
/* As it is printed on a keyboard. */
const char *key_name(SDL_Keycode key);

#endif
