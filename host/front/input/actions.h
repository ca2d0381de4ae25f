/* What a player can ask for. Screens ask for these, and never for a key. */
#ifndef FRONT_INPUT_ACTIONS_H
#define FRONT_INPUT_ACTIONS_H

#include <cinder/unit.h>

typedef enum Action {
    ACTION_NONE,

    /* Those of a battle, which can be bound */
    ACTION_MOVE,    /* walk, attack or fell at the pointer; or drop the aim */
    ACTION_CONFIRM, /* the aim; or select what is pointed at */
    ACTION_ATTACK,
    ACTION_SKILL_1,
    ACTION_SKILL_2,
    ACTION_SKILL_3,
    ACTION_SKILL_4,
    ACTION_PASSIVE,
    ACTION_COMMAND_1,
    ACTION_COMMAND_2,
    ACTION_COMMAND_3,
    ACTION_COMMAND_4,
    ACTION_UPGRADE, /* held with a skill's */
    ACTION_DASH,
    ACTION_STOP,
    ACTION_POTION_1,
    ACTION_POTION_2,
    ACTION_POTION_3,
    ACTION_POTION_4,
    ACTION_REPAIR,
    ACTION_CALL_WAVE,
    ACTION_OMENS,
    ACTION_OMEN_1,
    ACTION_OMEN_2,
    ACTION_OMEN_3,
    ACTION_BOOK,
    ACTION_SHOP,
    ACTION_STATS,
    ACTION_IMPROVE, /* these four are the selected building's */
    ACTION_IMPROVE_OTHERWISE,
    ACTION_PRIORITY,
    ACTION_SELL,
    ACTION_PAUSE,
    ACTION_SPEED,
    ACTION_JUMP_BACK, /* these four are a replay's */
    ACTION_JUMP_ON,
    ACTION_CHECKPOINT_BACK,
    ACTION_CHECKPOINT_ON,
    ACTION_READ, /* pauses, and gives the sticks a pointer */
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIND_HERO,
    ACTION_SKIP, /* a step of the tutorial */
    ACTION_MUTE,
    ACTION_FULL_SCREEN,
    ACTION_CONSOLE,
    ACTION_START_AGAIN, /* under `cinder dev` */

    /* Those of menus, which are fixed */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_MENU, /* over a battle */
    ACTION_PREVIOUS_TAB,
    ACTION_NEXT_TAB,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_HOME,
    ACTION_END,
    ACTION_EXTRA,  /* whatever else a screen offers */
    ACTION_REMOVE, /* or a second such thing */
    ACTION_COUNT
} Action;

#define FIRST_BOUND_ACTION ACTION_MOVE
#define FIRST_FIXED_ACTION ACTION_UP

Action action_of_slot(CinderSlot slot);

static inline Action action_of_potion(int place) {
    return (Action)(ACTION_POTION_1 + place);
}

static inline Action action_of_omen(int place) {
    return (Action)(ACTION_OMEN_1 + place);
}

#endif
