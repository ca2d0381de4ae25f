/* A battle by gamepad. It gives the commands that a mouse would. */
#ifndef FRONT_SCENES_PAD_PLAY_H
#define FRONT_SCENES_PAD_PLAY_H

#include "front/ui/ui.h"
#include "protocol/command.h"

typedef struct Battle Battle;

typedef struct PadPlay {
    bool walks; /* the hero's order is the left stick's */
    CinderVec way;
    int32_t walked_at;    /* a tick */
    int32_t yields_until; /* the tick by which a cast has begun; a move before would cancel it */
    CinderSlot yields_to;
    bool yields_for_reply;

    CinderVec post;    /* where the player left the hero */
    CinderUnit quarry; /* whom it attacks from there, and will not chase */

    CinderVec aim; /* the right stick, which lingers while the thumb goes to a button */
    float aimed_at;
    CinderVec site; /* a building's ghost, from the hero */
    bool is_siting;

    float upgrades_until; /* the next skill that is pressed before this is upgraded */
    bool looks;           /* the right stick is moving the view */

    bool reads; /* the sticks move a pointer, over a paused battle */
    bool was_paused;
    CinderVec pointer; /* in the screen's pixels */
} PadPlay;

/* A stick's tilt as a way over the slanted ground, and as long. */
static inline CinderVec stick_on_ground(CinderVec stick, float slant) {
    return cinder_toward((CinderVec){0, 0}, (CinderVec){stick.x, stick.y / slant},
                         cinder_length(stick));
}

/* Before the HUD is drawn: moves the pad's pointer, and makes it the interface's. */
void pad_prepare(Battle *battle, Ui *ui, float seconds);
void pad_toggle_reading(Battle *battle, const Ui *ui);
/* Walks by the left stick, and attacks while that is asked for. */
void pad_drive(Battle *battle, const Ui *ui);
/* Keeps the stick from cancelling a cast that has just been sent. */
void pad_yield(Battle *battle, CinderSlot slot);
void pad_hear_reply(Battle *battle, const Reply *reply);
/* Over the HUD: the pointer, or what the confirming button would do. */
void pad_draw(const Battle *battle, const Ui *ui);

/* In pad_aim.c: works out what is pointed at, from the right stick or else from what is near. */
void pad_point(Battle *battle, const Ui *ui, float seconds);

#endif
