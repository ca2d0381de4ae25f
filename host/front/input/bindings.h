/* Which controls give which actions. It is plain data, to be copied and compared. */
#ifndef FRONT_INPUT_BINDINGS_H
#define FRONT_INPUT_BINDINGS_H

#include "front/input/actions.h"
#include "front/input/control.h"

typedef enum InputMode {
    INPUT_SIEGE,
    INPUT_REPLAY,
    INPUT_MODE_COUNT
} InputMode;

/* The first two each take a key or a button of the mouse. */
typedef enum BindingColumn {
    BINDING_FIRST,
    BINDING_SECOND,
    BINDING_PAD,
    BINDING_COLUMN_COUNT
} BindingColumn;

typedef struct Bindings {
    Control controls[INPUT_MODE_COUNT][FIRST_FIXED_ACTION][BINDING_COLUMN_COUNT];
} Bindings;

Bindings bindings_default(void);
/* Of any action, fixed or not. NULL stands for the defaults. */
Control bindings_control(const Bindings *bindings, InputMode mode, Action action,
                         BindingColumn column);
/* Another action of the mode that this one's control also gives, or ACTION_NONE. */
Action bindings_conflict(const Bindings *bindings, InputMode mode, Action action,
                         BindingColumn column);
/* Esc and Start always open the menu, and the left trigger shifts the pad. None is allowed. */
bool binding_is_allowed(BindingColumn column, Control control);

/* Whether the mode has that action to bind. */
bool action_is_in_mode(Action action, InputMode mode);
/* Ids are for files. Names are for the player, in the language in use. */
const char *action_id(Action action);
const char *action_name(Action action);
const char *input_mode_id(InputMode mode);
const char *input_mode_name(InputMode mode);

#endif
