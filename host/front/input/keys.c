#include "front/input/keys.h"

#include <cinder/item.h>

#include "base/growth_limits.h"

static const SDL_Keycode slot_keys[CINDER_SLOT_COUNT] = {
    [CINDER_SLOT_ATTACK] = SDLK_a,    [CINDER_SLOT_Q] = SDLK_q,
    [CINDER_SLOT_W] = SDLK_w,         [CINDER_SLOT_E] = SDLK_e,
    [CINDER_SLOT_R] = SDLK_r,         [CINDER_SLOT_PASSIVE] = SDLK_p,
    [CINDER_SLOT_COMMAND_1] = SDLK_z, [CINDER_SLOT_COMMAND_2] = SDLK_x,
    [CINDER_SLOT_COMMAND_3] = SDLK_c, [CINDER_SLOT_COMMAND_4] = SDLK_v};

CinderSlot slot_of_key(SDL_Keycode key) {
    int slot = 0;
    while (slot < CINDER_SLOT_COUNT && slot_keys[slot] != key) {
        slot++;
    }
    return (CinderSlot)slot;
}

const char *slot_key_name(CinderSlot slot) {
    return key_name(slot_keys[slot]);
}

const char *potion_key_name(int place) {
    static const char digits[CINDER_BELT_PLACES][2] = {"1", "2", "3", "4"};
    return digits[place];
}

const char *omen_key_name(int place) {
    static const char digits[OMEN_OFFERS][2] = {"5", "6", "7"};
    return digits[place];
}

const char *key_name(SDL_Keycode key) {
    /* SDL names every letter in one buffer, so two of its names cannot be held at once. */
    static const char letters[][2] = {"A", "B", "C", "D", "E", "F", "G", "H", "I",
                                      "J", "K", "L", "M", "N", "O", "P", "Q", "R",
                                      "S", "T", "U", "V", "W", "X", "Y", "Z"};
    if (key >= SDLK_a && key <= SDLK_z) {
        return letters[key - SDLK_a];
    }
    if (key == SDLK_ESCAPE || key == SDLK_BACKQUOTE) {
        return key == SDLK_ESCAPE ? "Esc" : "Backquote";
    }
    return key == SDLK_LSHIFT ? "Shift" : SDL_GetKeyName(key);
}
