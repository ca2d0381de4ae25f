#include "front/input/control.h"

#include <stdlib.h>

#include "base/maths.h"

#define SHIFTED_PREFIX "shifted "
#define NUMBERED_PREFIX "key "

static const char *const button_ids[CONTROL_COUNT - MOUSE_LEFT] = {"mouse left",
                                                                   "mouse middle",
                                                                   "mouse right",
                                                                   "mouse back",
                                                                   "mouse forward",
                                                                   "pad a",
                                                                   "pad b",
                                                                   "pad x",
                                                                   "pad y",
                                                                   "pad back",
                                                                   "pad guide",
                                                                   "pad start",
                                                                   "pad left stick",
                                                                   "pad right stick",
                                                                   "pad left bumper",
                                                                   "pad right bumper",
                                                                   "pad up",
                                                                   "pad down",
                                                                   "pad left",
                                                                   "pad right",
                                                                   "pad left trigger",
                                                                   "pad right trigger",
                                                                   "pad lean up",
                                                                   "pad lean down",
                                                                   "pad lean left",
                                                                   "pad lean right"};

Words control_id(Control control) {
    Control plain = control_unshifted(control);
    const char *prefix = plain == control ? "" : SHIFTED_PREFIX;
    if (plain == CONTROL_NONE || plain >= CONTROL_COUNT) {
        return words("none");
    }
    if (plain >= MOUSE_LEFT) {
        return words("%s%s", prefix, button_ids[plain - MOUSE_LEFT]);
    }
    /* SDL has no name for some keys, and one name for two of others. */
    const char *name = SDL_GetScancodeName((SDL_Scancode)plain);
    return SDL_GetScancodeFromName(name) == plain ? words("%s%s", prefix, name)
                                                  : words("%s" NUMBERED_PREFIX "%d", prefix, plain);
}

static bool take_prefix(const char **id, const char *prefix) {
    bool is_there = SDL_strncasecmp(*id, prefix, SDL_strlen(prefix)) == 0;
    *id += is_there ? SDL_strlen(prefix) : 0;
    return is_there;
}

/* The only one that could have that id. */
static int guess_plain(const char *id) {
    for (int plain = MOUSE_LEFT; plain < CONTROL_COUNT; plain++) {
        if (SDL_strcasecmp(id, button_ids[plain - MOUSE_LEFT]) == 0) {
            return plain;
        }
    }
    if (take_prefix(&id, NUMBERED_PREFIX)) {
        return (int)SDL_min(strtoul(id, NULL, 10), CONTROL_COUNT);
    }
    return (int)SDL_GetScancodeFromName(id);
}

bool control_of_id(const char *id, Control *control) {
    const char *plain_id = id;
    int shift = take_prefix(&plain_id, SHIFTED_PREFIX) ? CONTROL_SHIFTED : 0;
    Control guess = (Control)(guess_plain(plain_id) + shift);
    if (SDL_strcasecmp(id, control_id(guess).text) != 0) {
        return false;
    }
    *control = guess;
    return true;
}
