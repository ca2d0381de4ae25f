/* What the tutorial teaches. A lesson keeps no place in a script: it looks at the match, and says
 * what is to be done now and what the player must be given for it. So whatever happens, and in
 * whatever order, it asks for something that can be done. */
#ifndef FRONT_TUTORIAL_LESSONS_H
#define FRONT_TUTORIAL_LESSONS_H

#include "protocol/battlefield.h"
#include "protocol/description.h"
#include "protocol/snapshot.h"

typedef enum Lesson {
    LESSON_GOAL,
    LESSON_WALK,
    LESSON_ATTACK,
    LESSON_BUILD,
    LESSON_IMPROVE,
    LESSON_SKILL,
    LESSON_COOLDOWN,
    LESSON_DODGE,
    LESSON_DASH,
    LESSON_OPEN,
    LESSON_TRAIN,
    LESSON_AIM,
    LESSON_UPGRADE,
    LESSON_BUY,
    LESSON_DRINK,
    LESSON_FELL,
    LESSON_REPAIR,
    LESSON_OMEN,
    LESSON_CALL,
    LESSON_HOLD,
    LESSON_HELP,
    LESSON_COUNT
} Lesson;

typedef enum Ask {
    ASK_NOTHING, /* the lesson does not suit this hero, or nothing is left to do it with */
    ASK_DONE,
    ASK_WATCH,
    ASK_WALK,
    ASK_ATTACK,
    ASK_BUILD,
    ASK_SELECT,
    ASK_IMPROVE,
    ASK_CAST,
    ASK_CAST_AGAIN,
    ASK_AWAIT_COOLDOWN,
    ASK_AWAIT_RESOURCE,
    ASK_EARN_RESOURCE,
    ASK_PROVOKE,
    ASK_DODGE,
    ASK_DASH,
    ASK_OPEN,
    ASK_BLUEPRINT,
    ASK_TRAIN,
    ASK_UPGRADE,
    ASK_GO_TO_SHOP,
    ASK_BUY,
    ASK_GET_HURT,
    ASK_DRINK,
    ASK_FELL,
    ASK_GO_TO_REPAIR,
    ASK_REPAIR,
    ASK_OMEN,
    ASK_CALL,
    ASK_HOLD,
    ASK_HELP,
    ASK_AWAIT_REVIVAL
} Ask;

/* Who is sent on when the field is empty. The map's cast says which unit plays each. */
typedef enum Role {
    ROLE_FIGHTER,
    ROLE_RUNNER,
    ROLE_BOMBER,
    ROLE_BRUISER,
    ROLE_COUNT
} Role;

/* The least that the player must have. */
typedef struct Needs {
    int32_t gold, wood, points;
    int32_t foes;
    Role role;
    CinderVec foes_at;
} Needs;

typedef struct Task {
    Ask ask;
    Command command;     /* that would do it, or that it waits to give */
    uint16_t subject;    /* the definition that it is about */
    int place;           /* on the belt */
    float mark_radius;   /* of the ring at `command.aim.point`; 0 for none */
    bool stops_time;     /* until the task changes */
    bool is_out_of_hand; /* the player cannot be sure to bring it about, so it has a time limit */
    Needs needs;
} Task;

/* What has happened since the lesson before. */
typedef struct Doings {
    bool obeyed[COMMAND_KIND_COUNT]; /* the player's commands that were not refused */
    bool cast[CINDER_SLOT_COUNT];
    bool has_struck_down; /* a foe has died since the player ordered an attack */
    bool has_felled, has_seen_help;
    bool is_threatened;   /* the hero has stood in a warning that has yet to land */
    float threatened_for; /* in real seconds */
    bool has_reacted, has_dodged;
} Doings;

/* What need not be taught twice. */
typedef struct Knowledge {
    bool dashes, aims, spends_points;
} Knowledge;

/* The snapshot has the whole field, and its book. */
typedef struct Situation {
    const Snapshot *snapshot;
    const Description *description;
    const Battlefield *field;
    const Doings *doings;
    Knowledge knows;
    int32_t age; /* of the lesson, in ticks */
} Situation;

Task lesson_task(Lesson lesson, const Situation *now);

#endif
