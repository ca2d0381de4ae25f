#include "front/virtual_pad.h"

#include <SDL.h>

#define MAX_PADS 64
#define WORD_SIZE 32

static SDL_Joystick *pads[MAX_PADS];
static int pad_count;
static SDL_Joystick *worked;

static bool is(const char *word, const char *wanted) {
    return SDL_strcmp(word, wanted) == 0;
}

static bool set_axis(int axis, double travel) {
    return SDL_JoystickSetVirtualAxis(worked, axis, (Sint16)(travel * SDL_JOYSTICK_AXIS_MAX)) == 0;
}

static bool set_button(const char *name, bool down) {
    SDL_GameControllerAxis trigger = SDL_GameControllerGetAxisFromString(name);
    bool done = trigger != SDL_CONTROLLER_AXIS_INVALID
                    ? set_axis(trigger, down ? 1 : -1)
                    : SDL_JoystickSetVirtualButton(
                          worked, SDL_GameControllerGetButtonFromString(name), down) == 0;
    SDL_JoystickUpdate();
    return done;
}

static bool attach(const char *kind) {
    static const struct {
        const char *kind;
        Uint16 vendor, product;
    } makes[] = {
        {"xbox", 0x045e, 0x02ea}, {"playstation", 0x054c, 0x09cc}, {"nintendo", 0x057e, 0x2009}};
    for (size_t i = 0; i < SDL_arraysize(makes); i++) {
        if (is(kind, makes[i].kind)) {
            SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .vendor_id = makes[i].vendor,
                                           .product_id = makes[i].product,
                                           .name = makes[i].kind};
            worked = pads[pad_count++ % MAX_PADS] =
                SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
            return set_button("lefttrigger", false) && set_button("righttrigger", false);
        }
    }
    return false;
}

static bool detach(void) {
    for (int i = 0; worked && i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(worked)) {
            SDL_JoystickClose(worked);
            worked = NULL;
            return SDL_JoystickDetachVirtual(i) == 0;
        }
    }
    return false;
}

static bool tilt(int across, const char *figures) {
    char *rest;
    double x = SDL_strtod(figures, &rest);
    bool done = set_axis(across, x) && set_axis(across + 1, SDL_strtod(rest, NULL));
    SDL_JoystickUpdate();
    return done;
}

bool virtual_pad_obey(const char *line) {
    char verb[WORD_SIZE];
    const char *space = SDL_strchr(line, ' ');
    const char *rest = space ? space + 1 : "";
    SDL_strlcpy(verb, line, space ? SDL_min((size_t)(rest - line), sizeof verb) : sizeof verb);
    int number = SDL_atoi(rest);
    if (is(verb, "attach")) {
        return attach(rest);
    }
    if (is(verb, "use") && number >= 1 && number <= pad_count) {
        worked = pads[(number - 1) % MAX_PADS];
        return true;
    }
    if (is(verb, "left") || is(verb, "right")) {
        return tilt(is(verb, "left") ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX,
                    rest);
    }
    if (is(verb, "down") || is(verb, "up")) {
        return set_button(rest, is(verb, "down"));
    }
    if (is(verb, "tap")) {
        return set_button(rest, true) && set_button(rest, false);
    }
    if (is(verb, "wait") && number >= 0) {
        SDL_Delay((Uint32)number);
        return true;
    }
    return is(verb, "detach") && detach();
}
