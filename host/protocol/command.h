/* Commands: all that players, bots and tests can do to a match. Each gets one reply. */
#ifndef PROTOCOL_COMMAND_H
#define PROTOCOL_COMMAND_H

#include <cinder/order.h>

#include "base/grounds.h"
#include "base/shown.h"
#include "protocol/setup.h"

typedef enum CommandKind {
    COMMAND_MOVE,   /* aim.point */
    COMMAND_ATTACK, /* aim.target */
    COMMAND_STOP,
    COMMAND_CAST, /* slot, aim */
    /* Each `name` is a full id. */
    COMMAND_UPGRADE, /* slot; name: the category whose skill it is, or "" for the equipped one */
    COMMAND_OPEN,    /* slot */
    COMMAND_TRAIN,   /* name: the stat to spend a skill point on */
    COMMAND_EQUIP,   /* name: a category; slot, if the hero mixes its categories */
    COMMAND_BUY,     /* name: an item */
    COMMAND_SELL,    /* likewise */
    COMMAND_DRINK,   /* likewise */
    COMMAND_REPAIR,
    COMMAND_FELL,       /* aim.target: a timber tree */
    COMMAND_IMPROVE,    /* aim.target: a building; amount: which of its improvements */
    COMMAND_PRIORITISE, /* aim.target: a building; amount: a CinderPriority */
    COMMAND_DISMANTLE,  /* aim.target: a building, which is sold */
    COMMAND_CALL_WAVE,
    COMMAND_DASH,     /* toward aim.point */
    COMMAND_OMEN,     /* name: one that is offered for the coming wave, or "" for none */
    COMMAND_FIGHT_ON, /* after a victory: the siege goes on, with endless waves */
    /* The console's, from here on. A match that has obeyed one is unranked. */
    COMMAND_SPAWN, /* `amount` attackers of the unit called `name`, at aim.point */
    COMMAND_GOLD,  /* amount, which may be negative */
    COMMAND_WAVE,  /* clears the field, and starts wave number `amount` */
    COMMAND_WOOD,  /* amount, which may be negative */
    COMMAND_LEVEL, /* raises the hero to level `amount` */
    COMMAND_KIND_COUNT
} CommandKind;

#define FIRST_CONSOLE_COMMAND COMMAND_SPAWN
#define MAX_CONSOLE_SPAWNS 10000 /* by one command */

#define BOT_COMMAND_ID 0 /* a player's commands count from 1 */

typedef struct Command {
    uint32_t id;
    int32_t tick; /* it is obeyed when the match is at this tick, before the next runs */
    CommandKind kind;
    CinderSlot slot;
    CinderAim aim;
    int32_t amount;
    char name[FULL_ID_SIZE];
} Command;

#define REASON_SIZE SHOWN_NAME_SIZE

typedef struct Reply {
    Command command;
    char refusal[REASON_SIZE]; /* why not, for a toast; "" when it was done */
    Grounds grounds;
} Reply;

#endif
