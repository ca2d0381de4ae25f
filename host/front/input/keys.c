#include "front/input/keys.h"

static const struct {
    SDL_Keycode key;
    const char *name;
} slot_keys[CINDER_SLOT_COUNT] = {
    [CINDER_SLOT_ATTACK] = {SDLK_a, "A"},    [CINDER_SLOT_Q] = {SDLK_q, "Q"},
    [CINDER_SLOT_W] = {SDLK_w, "W"},         [CINDER_SLOT_E] = {SDLK_e, "E"},
    [CINDER_SLOT_R] = {SDLK_r, "R"},         [CINDER_SLOT_PASSIVE] = {SDLK_p, "P"},
    [CINDER_SLOT_COMMAND_1] = {SDLK_z, "Z"}, [CINDER_SLOT_COMMAND_2] = {SDLK_x, "X"},
    [CINDER_SLOT_COMMAND_3] = {SDLK_c, "C"}, [CINDER_SLOT_COMMAND_4] = {SDLK_v, "V"}};

CinderSlot slot_of_key(SDL_Keycode key) {
    int slot = 0;
    while (slot < CINDER_SLOT_COUNT && slot_keys[slot].key != key) {
        slot++;
    }
    return (CinderSlot)slot;
}

const char *slot_key_name(CinderSlot slot) {
    return slot_keys[slot].name;
}
