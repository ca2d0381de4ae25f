#include "front/input/pads.h"

#include "base/maths.h"

#define DEAD_ZONE 0.24f /* worn sticks rest this far out */
#define FULL_TILT 0.95f
#define PRESS_AT 0.55f /* of a trigger's or a stick's travel */
#define RELEASE_AT 0.35f
#define FIRST_REPEAT_MS 380
#define REPEAT_MS 110

void input_start_pads(void) {
    /* Or SDL would drop them itself, and a trigger that was held meanwhile would seem fresh. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "No gamepad will work: %s", SDL_GetError());
    }
}

static PadKind kind_of(SDL_JoystickID id) {
    switch (SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(id))) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_KIND_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_KIND_NINTENDO;
    default:
        return PAD_KIND_XBOX;
    }
}

void pads_release(Input *input) {
    for (int control = PAD_A; control < CONTROL_COUNT; control++) {
        input->held[control] = CONTROL_NONE;
    }
    input->left_stick = input->right_stick = (CinderVec){0, 0};
    input->pad.repeating = CONTROL_NONE;
}

static void heed(Input *input, SDL_JoystickID id) {
    if (id != input->pad.id) {
        pads_release(input);
        input->pad = (Pad){.id = id};
    }
    input->uses_pad = true;
    input->pad_kind = kind_of(id);
}

static void press(Input *input, Control button) {
    if (input->is_unfocused) {
        return;
    }
    heed(input, input->pad.id);
    bool is_shifted = input->held[PAD_LEFT_TRIGGER];
    input->pressed = input->held[button] = (Control)(button + (is_shifted ? CONTROL_SHIFTED : 0));
    input->key_repeats = false;
    if ((button >= PAD_UP && button <= PAD_RIGHT) || button >= PAD_LEAN_UP) {
        input->pad.repeating = button;
        input->pad.repeats_at = SDL_GetTicks64() + FIRST_REPEAT_MS;
    }
}

void pads_repeat(Input *input) {
    Pad *pad = &input->pad;
    if (!pad->repeating || !input->held[pad->repeating]) {
        return;
    }
    input->stirred = true;
    if (!input->pressed && SDL_GetTicks64() >= pad->repeats_at) {
        input->pressed = input->held[pad->repeating];
        input->key_repeats = true;
        pad->repeats_at = SDL_GetTicks64() + REPEAT_MS;
    }
}

static void take_button(Input *input, const SDL_ControllerButtonEvent *event) {
    if (event->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        return;
    }
    Control button = (Control)(PAD_A + event->button);
    if (event->state == SDL_PRESSED && !input->is_unfocused) {
        heed(input, event->which);
        press(input, button);
    } else if (event->which == input->pad.id) {
        input->held[button] = CONTROL_NONE;
    }
}

static void pull_trigger(Input *input, int side, float travel) {
    bool *pulled = &input->pad.pulled[side];
    Control trigger = (Control)(PAD_LEFT_TRIGGER + side);
    if (!*pulled && travel > PRESS_AT) {
        *pulled = true;
        press(input, trigger);
    } else if (travel < RELEASE_AT) {
        *pulled = false;
        input->held[trigger] = CONTROL_NONE;
    }
}

/* It keeps to one way until the stick has come well back from it. */
static void lean(Input *input, CinderVec stick) {
    Pad *pad = &input->pad;
    const float tilts[] = {-stick.y, stick.y, -stick.x, stick.x};
    if (pad->lean && tilts[pad->lean - PAD_LEAN_UP] < RELEASE_AT) {
        input->held[pad->lean] = CONTROL_NONE;
        pad->lean = CONTROL_NONE;
    }
    for (int way = 0; !pad->lean && way < (int)SDL_arraysize(tilts); way++) {
        if (tilts[way] > PRESS_AT) {
            pad->lean = (Control)(PAD_LEAN_UP + way);
            press(input, pad->lean);
        }
    }
}

/* The dead zone is round, and the tilt grows from nothing at its edge. */
static CinderVec tilt_of(CinderVec stick) {
    float tilt = clamp_float((cinder_length(stick) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1);
    return cinder_toward((CinderVec){0, 0}, stick, tilt);
}

static void take_axis(Input *input, const SDL_ControllerAxisEvent *event) {
    float travel = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (fabsf(travel) > PRESS_AT && !input->is_unfocused) {
        heed(input, event->which);
    }
    if (event->which != input->pad.id || event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return;
    }
    float *axes = input->pad.axes;
    axes[event->axis] = travel;
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pull_trigger(input, event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, travel);
        return;
    }
    CinderVec left = {axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]};
    CinderVec right = {axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]};
    lean(input, left);
    if (input->uses_pad && !input->is_unfocused) {
        input->left_stick = tilt_of(left);
        input->right_stick = tilt_of(right);
    }
}

static void unplug(Input *input, SDL_JoystickID id) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (id == input->pad.id) {
        pads_release(input);
        input->pad = (Pad){.id = id};
        input->lost_focus |= input->uses_pad;
        input->uses_pad = false;
    }
}

void pads_take(Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(input, event->cdevice.which);
        input->stirred = true;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_button(input, &event->cbutton);
        input->stirred |= !input->is_unfocused;
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_axis(input, &event->caxis);
        break;
    default:
        break;
    }
}
