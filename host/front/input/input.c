#include "front/input/input.h"

#include <string.h>

#include "base/maths.h"

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    input->key = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;
    input->key = input->key == SDLK_RSHIFT ? SDLK_LSHIFT : input->key;
    if (event->keysym.scancode == SDL_SCANCODE_GRAVE) {
        /* Not every layout has a backquote there, and shifted it is a letter to be typed. */
        input->key = event->keysym.mod & KMOD_SHIFT ? SDLK_UNKNOWN : SDLK_BACKQUOTE;
    }
    bool turns_back = event->keysym.scancode == SDL_SCANCODE_TAB && event->keysym.mod & KMOD_SHIFT;
    input->pressed = (Control)(event->keysym.scancode + (turns_back ? CONTROL_SHIFTED : 0));
    input->held[event->keysym.scancode] = true;
    input->key_repeats = event->repeat;
    input->control = event->keysym.mod & KMOD_CTRL;
}

static void take_button(Input *input, const SDL_MouseButtonEvent *event) {
    bool down = event->state == SDL_PRESSED;
    if (event->button <= SDL_BUTTON_X2) {
        Control control = (Control)(MOUSE_LEFT + event->button - SDL_BUTTON_LEFT);
        input->held[control] = down;
        input->pressed = down ? control : input->pressed;
    }
    if (event->button == SDL_BUTTON_LEFT) {
        input->left_click = input->left_held = down;
    } else if (event->button == SDL_BUTTON_RIGHT) {
        input->right_click = input->right_held = down;
    }
}

static SDL_Point in_pixels(int x, int y, SDL_Window *window, SDL_Point screen) {
    SDL_Point points;
    SDL_GetWindowSize(window, &points.x, &points.y);
    return (SDL_Point){x * screen.x / max_int(points.x, 1), y * screen.y / max_int(points.y, 1)};
}

/* Returns whether it was a press. */
static bool take_event(Input *input, const SDL_Event *event, SDL_Window *window, SDL_Point screen) {
    switch (event->type) {
    case SDL_QUIT:
        input->quit = true;
        return false;
    case SDL_WINDOWEVENT:
        input->lost_focus |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        input->closed |= event->window.event == SDL_WINDOWEVENT_CLOSE;
        return false;
    case SDL_TEXTINPUT:
        SDL_utf8strlcpy(input->typed + strlen(input->typed), event->text.text,
                        sizeof input->typed - strlen(input->typed));
        return false;
    case SDL_MOUSEMOTION:
        input->pointer = in_pixels(event->motion.x, event->motion.y, window, screen);
        input->pointer_moved = true;
        return false;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.y;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->pointer = in_pixels(event->button.x, event->button.y, window, screen);
        take_button(input, &event->button);
        return event->type == SDL_MOUSEBUTTONDOWN;
    case SDL_DROPFILE:
        input->dropped = event->drop.file;
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_KEYDOWN:
        take_key(input, &event->key);
        return !event->key.repeat;
    case SDL_KEYUP:
        input->held[event->key.keysym.scancode] = false;
        return false;
    default:
        return false;
    }
}

void input_poll(Input *input, SDL_Window *window, SDL_Point screen) {
    Input before = *input;
    *input = input_unattended(&before);
    input->pointer = before.pointer;
    input->left_held = before.left_held;
    input->right_held = before.right_held;
    memcpy(input->held, before.held, sizeof input->held);
    SDL_Event event;
    bool pressed = false;
    while (!pressed && SDL_PollEvent(&event)) {
        pressed = take_event(input, &event, window, screen);
        input->stirred = true;
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    input->arrows = (SDL_Point){held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT],
                                held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP]};
}
