/* `cinder dev` without its window: it keeps a practice match running on the latest build of one
 * folder, and gathers what the author needs to be told. */
#ifndef WORKSHOP_WORKSHOP_H
#define WORKSHOP_WORKSHOP_H

#include "match/match.h"
#include "workshop/rebuilder.h"

typedef struct Workshop Workshop;

typedef struct WorkshopOptions {
    const char *folder;
    Flavour flavour; /* a debug build gets a gdb */
    MatchOptions match;
    const char *load; /* a save to practise from, or NULL */
} WorkshopOptions;

/* It changes `places` and `plugins` to suit the folder, now and later, and so both must outlast it.
 */
Workshop *workshop_open(const WorkshopOptions *options, Places *places, CatalogueOptions *plugins,
                        Error *error);
/* After its match has ended. */
void workshop_close(Workshop *workshop);

/* For each frame, before the match is updated. `match` is NULL while there is none. */
void workshop_update(Workshop *workshop, Match *match);
/* In place of match_next_notice. That of a swap comes after its first tick, and says how long after
 * the save that was. */
bool workshop_next_notice(Workshop *workshop, Match *match, bool is_paused, Notice *notice);
/* Each line that the plugins have printed, once. It has gone to standard error already. */
bool workshop_next_line(Workshop *workshop, Error *line);

/* Asks for a new practice, after a fresh build. */
void workshop_start_again(Workshop *workshop);
/* A new practice, if one is due and starts; or NULL. It is to replace any that there is. */
Match *workshop_take_match(Workshop *workshop);

typedef struct WorkshopStatus {
    const char *name; /* the plugin's id, or else its folder's name */
    Flavour flavour;
    bool is_unconfined;
    bool is_building;
    bool is_debugged;  /* gdb has been told to run */
    bool is_stopped;   /* in gdb */
    bool is_over;      /* gdb has quit */
    Diagnostics build; /* of the latest */
    Error refusal;     /* why that build is not playing, or "" */
    Error finding;     /* a sanitizer's latest, in a line, or "" */
} WorkshopStatus;

const WorkshopStatus *workshop_status(const Workshop *workshop);

#endif
