#include "front/input/control.h"

#include "base/maths.h"

#define SHIFTED_PREFIX "shifted "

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
                                                  : words("%skey %d", prefix, plain);
}

bool control_of_id(const char *id, Control *control) {
    bool shifted = SDL_strncasecmp(id, SHIFTED_PREFIX, sizeof SHIFTED_PREFIX - 1) == 0;
    for (int plain = 0; plain < CONTROL_COUNT; plain++) {
        Control candidate = (Control)(plain + (shifted ? CONTROL_SHIFTED : 0));
        if (SDL_strcasecmp(id, control_id(candidate).text) == 0) {
            *control = candidate;
            return true;
        }
    }
    return false;
}
