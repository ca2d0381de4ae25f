#include "front/input/bindings.h"

#include "base/language.h"

#define KEY(name) SDL_SCANCODE_##name
#define SHIFTED(control) (CONTROL_SHIFTED + (control))

typedef Control Row[BINDING_COLUMN_COUNT];

static const struct {
    const char *id, *name;
} actions[FIRST_FIXED_ACTION] = {
    [ACTION_MOVE] = {"move", TR_LATER("Walk, attack or fell")},
    [ACTION_CONFIRM] = {"confirm", TR_LATER("Confirm or select")},
    [ACTION_ATTACK] = {"attack", TR_LATER("Attack")},
    [ACTION_SKILL_1] = {"skill-1", TR_LATER("First skill")},
    [ACTION_SKILL_2] = {"skill-2", TR_LATER("Second skill")},
    [ACTION_SKILL_3] = {"skill-3", TR_LATER("Third skill")},
    [ACTION_SKILL_4] = {"skill-4", TR_LATER("Fourth skill")},
    [ACTION_PASSIVE] = {"passive", TR_LATER("Passive skill")},
    [ACTION_COMMAND_1] = {"command-1", TR_LATER("First command")},
    [ACTION_COMMAND_2] = {"command-2", TR_LATER("Second command")},
    [ACTION_COMMAND_3] = {"command-3", TR_LATER("Third command")},
    [ACTION_COMMAND_4] = {"command-4", TR_LATER("Fourth command")},
    [ACTION_UPGRADE] = {"upgrade", TR_LATER("Upgrade (hold, with a skill)")},
    [ACTION_DASH] = {"dash", TR_LATER("Dash")},
    [ACTION_STOP] = {"stop", TR_LATER("Stop")},
    [ACTION_POTION_1] = {"potion-1", TR_LATER("First potion")},
    [ACTION_POTION_2] = {"potion-2", TR_LATER("Second potion")},
    [ACTION_POTION_3] = {"potion-3", TR_LATER("Third potion")},
    [ACTION_POTION_4] = {"potion-4", TR_LATER("Fourth potion")},
    [ACTION_REPAIR] = {"repair", TR_LATER("Repair")},
    [ACTION_CALL_WAVE] = {"call-wave", TR_LATER("Call the next wave")},
    [ACTION_OMENS] = {"omens", TR_LATER("Read the omens")},
    [ACTION_OMEN_1] = {"omen-1", TR_LATER("First omen")},
    [ACTION_OMEN_2] = {"omen-2", TR_LATER("Second omen")},
    [ACTION_OMEN_3] = {"omen-3", TR_LATER("Third omen")},
    [ACTION_BOOK] = {"book", TR_LATER("Skill Book")},
    [ACTION_SHOP] = {"shop", TR_LATER("Shop")},
    [ACTION_STATS] = {"stats", TR_LATER("Stats")},
    [ACTION_IMPROVE] = {"improve", TR_LATER("Improve a tower")},
    [ACTION_IMPROVE_OTHERWISE] = {"improve-otherwise", TR_LATER("Improve it the other way")},
    [ACTION_PRIORITY] = {"priority", TR_LATER("Change its target")},
    [ACTION_SELL] = {"sell", TR_LATER("Sell")},
    [ACTION_PAUSE] = {"pause", TR_LATER("Pause")},
    [ACTION_SPEED] = {"speed", TR_LATER("Change the speed")},
    [ACTION_JUMP_BACK] = {"jump-back", TR_LATER("Jump back")},
    [ACTION_JUMP_ON] = {"jump-on", TR_LATER("Jump on")},
    [ACTION_CHECKPOINT_BACK] = {"checkpoint-back", TR_LATER("Previous checkpoint")},
    [ACTION_CHECKPOINT_ON] = {"checkpoint-on", TR_LATER("Next checkpoint")},
    [ACTION_READ] = {"read", TR_LATER("Point with the sticks")},
    [ACTION_LOOK_UP] = {"look-up", TR_LATER("Look up")},
    [ACTION_LOOK_DOWN] = {"look-down", TR_LATER("Look down")},
    [ACTION_LOOK_LEFT] = {"look-left", TR_LATER("Look left")},
    [ACTION_LOOK_RIGHT] = {"look-right", TR_LATER("Look right")},
    [ACTION_ZOOM_IN] = {"zoom-in", TR_LATER("Zoom in")},
    [ACTION_ZOOM_OUT] = {"zoom-out", TR_LATER("Zoom out")},
    [ACTION_FIND_HERO] = {"find-hero", TR_LATER("Look at your hero")},
    [ACTION_SKIP] = {"skip", TR_LATER("Skip a step of the tutorial")},
    [ACTION_MUTE] = {"mute", TR_LATER("Mute")},
    [ACTION_FULL_SCREEN] = {"full-screen", TR_LATER("Full screen")},
    [ACTION_CONSOLE] = {"console", TR_LATER("Console")},
    [ACTION_START_AGAIN] = {"start-again", TR_LATER("Start practice again")},
};

/* A mode has the actions that it binds by default. */
static const Row siege_rows[FIRST_FIXED_ACTION] = {
    [ACTION_MOVE] = {MOUSE_RIGHT, 0, 0},
    [ACTION_CONFIRM] = {MOUSE_LEFT, 0, PAD_A},
    [ACTION_ATTACK] = {KEY(A), 0, PAD_RIGHT_TRIGGER},
    [ACTION_SKILL_1] = {KEY(Q), 0, PAD_X},
    [ACTION_SKILL_2] = {KEY(W), 0, PAD_Y},
    [ACTION_SKILL_3] = {KEY(E), 0, PAD_RIGHT_BUMPER},
    [ACTION_SKILL_4] = {KEY(R), 0, PAD_LEFT_BUMPER},
    [ACTION_PASSIVE] = {KEY(P), 0, 0},
    [ACTION_COMMAND_1] = {KEY(Z), 0, SHIFTED(PAD_X)},
    [ACTION_COMMAND_2] = {KEY(X), 0, SHIFTED(PAD_Y)},
    [ACTION_COMMAND_3] = {KEY(C), 0, SHIFTED(PAD_RIGHT_BUMPER)},
    [ACTION_COMMAND_4] = {KEY(V), 0, SHIFTED(PAD_LEFT_BUMPER)},
    [ACTION_UPGRADE] = {KEY(LCTRL), KEY(RCTRL), PAD_DOWN},
    [ACTION_DASH] = {KEY(LSHIFT), KEY(RSHIFT), PAD_B},
    [ACTION_STOP] = {KEY(S), 0, PAD_LEFT_STICK},
    [ACTION_POTION_1] = {KEY(1), 0, PAD_LEFT},
    [ACTION_POTION_2] = {KEY(2), 0, PAD_RIGHT},
    [ACTION_POTION_3] = {KEY(3), 0, SHIFTED(PAD_LEFT)},
    [ACTION_POTION_4] = {KEY(4), 0, SHIFTED(PAD_RIGHT)},
    [ACTION_REPAIR] = {KEY(T), 0, SHIFTED(PAD_LEFT_STICK)},
    [ACTION_CALL_WAVE] = {KEY(N), 0, SHIFTED(PAD_A)},
    [ACTION_OMENS] = {KEY(G), 0, PAD_UP},
    [ACTION_OMEN_1] = {KEY(5), 0, 0},
    [ACTION_OMEN_2] = {KEY(6), 0, 0},
    [ACTION_OMEN_3] = {KEY(7), 0, 0},
    [ACTION_BOOK] = {KEY(B), 0, PAD_BACK},
    [ACTION_SHOP] = {KEY(I), 0, SHIFTED(PAD_BACK)},
    [ACTION_STATS] = {KEY(K), 0, 0},
    [ACTION_IMPROVE] = {KEY(U), 0, PAD_LEFT},
    [ACTION_IMPROVE_OTHERWISE] = {KEY(Y), 0, PAD_RIGHT},
    [ACTION_PRIORITY] = {KEY(O), 0, PAD_UP},
    [ACTION_SELL] = {KEY(BACKSPACE), 0, SHIFTED(PAD_DOWN)},
    [ACTION_PAUSE] = {KEY(SPACE), 0, SHIFTED(PAD_B)},
    [ACTION_SPEED] = {KEY(F), 0, SHIFTED(PAD_RIGHT_TRIGGER)},
    [ACTION_READ] = {0, 0, PAD_RIGHT_STICK},
    [ACTION_LOOK_UP] = {KEY(UP), 0, 0},
    [ACTION_LOOK_DOWN] = {KEY(DOWN), 0, 0},
    [ACTION_LOOK_LEFT] = {KEY(LEFT), 0, 0},
    [ACTION_LOOK_RIGHT] = {KEY(RIGHT), 0, 0},
    [ACTION_ZOOM_IN] = {KEY(EQUALS), 0, SHIFTED(PAD_UP)},
    [ACTION_ZOOM_OUT] = {KEY(MINUS), 0, SHIFTED(PAD_DOWN)},
    [ACTION_FIND_HERO] = {KEY(H), 0, 0},
    [ACTION_SKIP] = {KEY(F1), 0, SHIFTED(PAD_RIGHT_STICK)},
    [ACTION_MUTE] = {KEY(M), 0, 0},
    [ACTION_FULL_SCREEN] = {KEY(F11), 0, 0},
    [ACTION_CONSOLE] = {KEY(GRAVE), 0, 0},
    [ACTION_START_AGAIN] = {KEY(F5), 0, 0},
};

static const Row replay_rows[FIRST_FIXED_ACTION] = {
    [ACTION_OMENS] = {KEY(G), 0, PAD_Y},
    [ACTION_PAUSE] = {KEY(SPACE), 0, PAD_A},
    [ACTION_SPEED] = {KEY(F), 0, PAD_X},
    [ACTION_JUMP_BACK] = {KEY(J), 0, PAD_LEFT},
    [ACTION_JUMP_ON] = {KEY(L), 0, PAD_RIGHT},
    [ACTION_CHECKPOINT_BACK] = {KEY(PAGEUP), 0, PAD_LEFT_BUMPER},
    [ACTION_CHECKPOINT_ON] = {KEY(PAGEDOWN), 0, PAD_RIGHT_BUMPER},
    [ACTION_READ] = {0, 0, PAD_BACK},
    [ACTION_LOOK_UP] = {KEY(UP), 0, 0},
    [ACTION_LOOK_DOWN] = {KEY(DOWN), 0, 0},
    [ACTION_LOOK_LEFT] = {KEY(LEFT), 0, 0},
    [ACTION_LOOK_RIGHT] = {KEY(RIGHT), 0, 0},
    [ACTION_ZOOM_IN] = {KEY(EQUALS), 0, PAD_UP},
    [ACTION_ZOOM_OUT] = {KEY(MINUS), 0, PAD_DOWN},
    [ACTION_FIND_HERO] = {KEY(H), 0, PAD_B},
    [ACTION_MUTE] = {KEY(M), 0, 0},
    [ACTION_FULL_SCREEN] = {KEY(F11), 0, 0},
    [ACTION_CONSOLE] = {KEY(GRAVE), 0, 0},
};

static const Row fixed_rows[ACTION_COUNT] = {
    [ACTION_UP] = {KEY(UP), PAD_LEAN_UP, PAD_UP},
    [ACTION_DOWN] = {KEY(DOWN), PAD_LEAN_DOWN, PAD_DOWN},
    [ACTION_LEFT] = {KEY(LEFT), PAD_LEAN_LEFT, PAD_LEFT},
    [ACTION_RIGHT] = {KEY(RIGHT), PAD_LEAN_RIGHT, PAD_RIGHT},
    [ACTION_ACCEPT] = {KEY(RETURN), KEY(KP_ENTER), PAD_A},
    [ACTION_BACK] = {KEY(ESCAPE), 0, PAD_B},
    [ACTION_MENU] = {KEY(ESCAPE), 0, PAD_START},
    [ACTION_PREVIOUS_TAB] = {SHIFTED(KEY(TAB)), 0, PAD_LEFT_BUMPER},
    [ACTION_NEXT_TAB] = {KEY(TAB), 0, PAD_RIGHT_BUMPER},
    [ACTION_PAGE_UP] = {KEY(PAGEUP), 0, PAD_LEFT_TRIGGER},
    [ACTION_PAGE_DOWN] = {KEY(PAGEDOWN), 0, PAD_RIGHT_TRIGGER},
    [ACTION_HOME] = {KEY(HOME), 0, PAD_LEFT_STICK},
    [ACTION_END] = {KEY(END), 0, PAD_RIGHT_STICK},
    [ACTION_EXTRA] = {KEY(E), 0, PAD_Y},
    [ACTION_REMOVE] = {KEY(BACKSPACE), KEY(DELETE), PAD_X},
};

static const struct {
    const char *id, *name;
    const Row *rows;
} modes[INPUT_MODE_COUNT] = {[INPUT_SIEGE] = {"siege", TR_LATER("Siege"), siege_rows},
                             [INPUT_REPLAY] = {"replay", TR_LATER("Replay"), replay_rows}};

Action action_of_slot(CinderSlot slot) {
    static const Action of_slots[CINDER_SLOT_COUNT] = {
        [CINDER_SLOT_ATTACK] = ACTION_ATTACK,       [CINDER_SLOT_Q] = ACTION_SKILL_1,
        [CINDER_SLOT_W] = ACTION_SKILL_2,           [CINDER_SLOT_E] = ACTION_SKILL_3,
        [CINDER_SLOT_R] = ACTION_SKILL_4,           [CINDER_SLOT_PASSIVE] = ACTION_PASSIVE,
        [CINDER_SLOT_COMMAND_1] = ACTION_COMMAND_1, [CINDER_SLOT_COMMAND_2] = ACTION_COMMAND_2,
        [CINDER_SLOT_COMMAND_3] = ACTION_COMMAND_3, [CINDER_SLOT_COMMAND_4] = ACTION_COMMAND_4};
    return of_slots[slot];
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (int mode = 0; mode < INPUT_MODE_COUNT; mode++) {
        SDL_memcpy(bindings.controls[mode], modes[mode].rows, sizeof bindings.controls[mode]);
    }
    return bindings;
}

Control bindings_control(const Bindings *bindings, InputMode mode, Action action,
                         BindingColumn column) {
    if (action >= FIRST_FIXED_ACTION) {
        return fixed_rows[action][column];
    }
    return bindings ? bindings->controls[mode][action][column] : modes[mode].rows[action][column];
}

static bool is_for_building(Action action) {
    return action >= ACTION_IMPROVE && action <= ACTION_SELL;
}

Action bindings_conflict(const Bindings *bindings, InputMode mode, Action action,
                         BindingColumn column) {
    Control control = bindings_control(bindings, mode, action, column);
    for (Action other = FIRST_BOUND_ACTION; control && other < FIRST_FIXED_ACTION; other++) {
        /* A pad has few buttons, so a selected building borrows some. */
        bool is_borrowed =
            column == BINDING_PAD && is_for_building(action) != is_for_building(other);
        for (BindingColumn in = 0; other != action && !is_borrowed && in < BINDING_COLUMN_COUNT;
             in++) {
            if (bindings_control(bindings, mode, other, in) == control) {
                return other;
            }
        }
    }
    return ACTION_NONE;
}

bool binding_is_allowed(BindingColumn column, Control control) {
    if (column != BINDING_PAD || control == CONTROL_NONE) {
        return control < PAD_A && control != KEY(ESCAPE);
    }
    Control button = control_unshifted(control);
    return button >= PAD_A && button <= PAD_RIGHT_TRIGGER && button != PAD_START &&
           button != PAD_GUIDE && button != PAD_LEFT_TRIGGER;
}

bool action_is_in_mode(Action action, InputMode mode) {
    return action < FIRST_FIXED_ACTION &&
           (modes[mode].rows[action][BINDING_FIRST] || modes[mode].rows[action][BINDING_PAD]);
}

const char *action_id(Action action) {
    return actions[action].id;
}

const char *action_name(Action action) {
    return tr(actions[action].name);
}

const char *input_mode_id(InputMode mode) {
    return modes[mode].id;
}

const char *input_mode_name(InputMode mode) {
    return tr(modes[mode].name);
}
