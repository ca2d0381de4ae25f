/* What `cinder check` can do to a siege that is on trial, and no player can. A drill keeps no state
 * of its own, so it does the same in a worker that has been restarted. */
#ifndef PROTOCOL_DRILL_H
#define PROTOCOL_DRILL_H

#include <cinder/terrain.h>
#include <cinder/unit.h>

/* The field that DRILL_CAST needs, in cells. One lane runs the length of DRILL_ROW, and a square
 * of rock lies south of it. */
#define DRILL_WIDTH 96
#define DRILL_HEIGHT 24
#define DRILL_ROW 8
#define DRILL_ROCK_COLUMN 8
#define DRILL_ROCK_ROW 16
#define DRILL_ROCK_SIDE 6

typedef enum DrillKind {
    DRILL_NONE,
    DRILL_CAST,         /* `subject` is a skill. A passive is equipped, and its bearer attacks */
    DRILL_KILL_DUMMIES, /* all that stand */
    DRILL_KILL_CASTER,  /* whoever holds the skill `subject` */
    DRILL_BUY,          /* `subject` is an item. A potion is drunk at once */
    DRILL_SELL,         /* likewise */
    DRILL_AUDIT,        /* remarks on undeclared bytes, and has checkpoints declare every state */
    DRILL_COMPARE       /* remarks on how the checkpoint in the Exchange differs */
} DrillKind;

typedef enum DrillTarget {
    AT_FOE,
    AT_FLYER,
    AT_BOSS,
    AT_STRUCTURE,
    AT_TOUCHING_FOE, /* on the very spot of the caster */
    AT_ALLY,
    AT_SUMMONS,
    AT_SELF,
    AT_BARE_GROUND, /* from here on, no dummy is left on the field */
    AT_BLOCKED_GROUND,
    AT_OFF_THE_MAP,
    DRILL_TARGET_COUNT
} DrillTarget;

/* Each definition is an index into the match's Description, and may be 0. */
typedef struct Drill {
    DrillKind kind;
    uint16_t subject;
    DrillTarget target;
    uint8_t is_hard_pressed; /* the caster is badly hurt, and can only just pay */

    /* Who is given the skill if nobody holds it. With neither unit, that is the hero. */
    uint16_t bearer;   /* a unit to spawn, unless one lives */
    uint16_t master;   /* the attacker who is or owns the bearer; 0 if the hero owns it */
    uint16_t category; /* for the hero to equip first */
    CinderSlot slot;
} Drill;

#endif
