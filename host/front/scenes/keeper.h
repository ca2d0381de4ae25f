/* Writes what is to outlast a siege: its score, autosave, faults' reports and recording. */
#ifndef FRONT_SCENES_KEEPER_H
#define FRONT_SCENES_KEEPER_H

#include "front/front.h"
#include "front/scenes/battle.h"
#include "front/scenes/dialogs.h"
#include "match/progress.h"

typedef struct Keeper {
    const FrontOptions *options;
    Match *match;
    Progress *progress;
    Score former; /* the best on this map and difficulty, before this siege */
    bool autosaves;
    Aftermath aftermath;

    /* What it has dealt with already. */
    Score score;
    int32_t wave;
    Outcome outcome;
    uint32_t faults, recoveries;
} Keeper;

Keeper keeper_new(const FrontOptions *options, Match *match, Progress *progress, bool autosaves);
/* Deals with what has happened since the last frame, and tells the battle of any failure. */
void keeper_update(Keeper *keeper, Battle *battle, const Ui *ui);
/* Saves and records, as the player leaves. The error is a sentence for the player. */
bool keeper_leave(Keeper *keeper, Error *error);

/* Writes the report of a fault in the match's journal, and says where it is, or why it is not. */
Words keeper_report(Match *match, uint32_t fault, const Places *places);

#endif
