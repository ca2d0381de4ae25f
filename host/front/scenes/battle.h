/* A match on the screen, and the player's hands on it. */
#ifndef FRONT_SCENES_BATTLE_H
#define FRONT_SCENES_BATTLE_H

#include "front/audio/soundtrack.h"
#include "front/console/console.h"
#include "front/render/effects.h"
#include "front/render/flourishes.h"
#include "front/scenes/pad_play.h"
#include "front/ui/hud.h"
#include "front/ui/inspector.h"
#include "front/ui/numbers.h"
#include "match/replay.h"

/* A building that the hero has been told to put up, and has not yet. */
typedef struct Plan {
    uint16_t building; /* 0 if there is none */
    CinderVec at;
    int32_t ordered_at; /* a tick */
} Plan;

/* Somebody else who is told each reply and cue, and for whom each snapshot has the whole field
 * and the book. */
typedef struct Listener {
    void *self; /* NULL if there is nobody */
    void (*hear_reply)(void *self, const Reply *reply);
    void (*hear_cue)(void *self, const Cue *cue);
    void (*mark_ground)(const void *self, const Stage *stage);
} Listener;

typedef struct Battle {
    Listener listener;
    bool is_held; /* the tutorial has stopped time */
    Match *match;
    Playback *playback; /* that runs the match, if it is a replay */
    Console *console;   /* NULL if there is none */
    bool is_practice;   /* whose workshop takes the match's notices */
    View view;
    Actors actors;
    Effects effects;
    Flourishes flourishes;
    Numbers numbers;
    Soundtrack *soundtrack;
    Hud hud;
    Inspector inspector;
    Book book;
    bool bound_for_shop; /* it opens when the hero gets there */

    uint32_t recoveries; /* that the player has been told of */
    int32_t speed;
    bool paused;
    bool covered;        /* by a dialog, which pauses it too */
    float match_seconds; /* that have passed in the match since the last frame */
    float hurt;          /* the red flush, from 0 to 1 */
    float fog_parting;   /* from 0 to 1, while a site is being chosen */

    PadPlay pad;
    Aiming aiming;
    Aiming unconfirmed;      /* taken up again if the match refuses that aim */
    uint32_t unconfirmed_id; /* of its command */
    Plan plan;
    Pointing pointing;
    CinderUnit landmark;      /* the timber or objective under the pointer, if nothing else is */
    CinderUnit own_pointed;   /* whatever of the hero's is under the pointer */
    CinderUnit selected;      /* the one whose panel is open, if it is a building */
    CinderUnit under_pointer; /* of any team, while the inspector is open */
    bool steering;            /* the control for moving has been held since it gave a move */
    CinderVec destination;
    float clicked_at, steered_at; /* in real time */
} Battle;

/* The match stays the caller's. */
Battle *battle_new(const Ui *ui, const char *assets_folder, Match *match);
void battle_free(Battle *battle);

/* Moves the camera on by so much real time, and tells the match what is now in view. */
void battle_watch(Battle *battle, const Ui *ui, float seconds);
/* Runs the match for that time. */
void battle_run(Battle *battle, const Ui *ui, float seconds);
/* Takes in the match's revisions, notices, replies and cues; battle_run does so itself. Whatever
 * else may have replaced the match's worker must be followed by this before the view is used. */
void battle_listen(Battle *battle, const Ui *ui);
/* Drops all that is left over from earlier ticks, for when the match has jumped. */
void battle_forget(Battle *battle);
/* Says something in a toast, in the console and on standard error. */
void battle_tell(Battle *battle, const Ui *ui, Colour colour, const char *text);
void battle_tell_notice(Battle *battle, const Ui *ui, const Notice *notice);

static inline bool battle_is_paused(const Battle *battle) {
    return battle->paused || battle->is_held || battle->covered || battle->book.open;
}

static inline bool battle_is_siting(const Battle *battle) {
    return battle->aiming.on && battle->aiming.targeting == CINDER_TARGET_SITE;
}

static inline bool battle_aims_by_stick(const Battle *battle, const Ui *ui) {
    return ui->input.uses_pad && !battle->pad.reads;
}

/* In pointing.c: works out what is pointed at; battle_watch does so itself. */
void battle_point(Battle *battle, const Ui *ui, float seconds);
/* Timber, or the objective. */
bool battle_is_landmark(const Battle *battle, const Actor *actor);

static inline bool battle_points_at_shop(const Battle *battle) {
    return cinder_is_unit(battle->landmark) &&
           cinder_same_unit(battle->landmark, battle->view.snapshot->objective.unit);
}

static inline bool battle_points_at_timber(const Battle *battle) {
    return cinder_is_unit(battle->landmark) && !battle_points_at_shop(battle);
}

/* Whether a dialog is over it, or is about to be because the match has stopped. */
bool battle_is_covered(const Battle *battle);
HudRequest battle_draw(Battle *battle, Ui *ui);

/* In requests.c: what the frame's press asks for, as though it were a click on the HUD. */
HudRequest battle_request(Battle *battle, const Ui *ui);
/* In controls.c: draws the battle, with the book if that is open, and acts on the frame's input. */
void battle_play(Battle *battle, Ui *ui, float seconds);
/* Acts on the input and the HUD of a replay, where only the view and the pace can be changed. */
void battle_look_on(Battle *battle, const Ui *ui, HudRequest request, float seconds);

#endif
