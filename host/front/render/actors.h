/* Units on the stage. */
#ifndef FRONT_RENDER_ACTORS_H
#define FRONT_RENDER_ACTORS_H

#include "front/render/poses.h"

#define REMEMBERED_UNITS 8192 /* two that share a place only lose a flash or a step */

/* A unit as it was last drawn. */
typedef struct Actor {
    CinderUnit unit, owner;
    uint16_t definition;
    uint16_t team;
    uint32_t flags;
    CinderVec at;
    float radius, health_share, fading_share, hit_at;
    Sprite sprite;
} Actor;

/* A building that is gone, and sinks. */
typedef struct Ruin {
    Sprite sprite;
    CinderVec at;
    float since;
} Ruin;

typedef struct Actors {
    Recollection recollections[REMEMBERED_UNITS];
    LIST(Actor) shown;
    LIST(uint32_t) buildings; /* places in `shown`, but for the objective's */
    LIST(Actor) standing;     /* the buildings of the frame before */
    LIST(Ruin) ruins;
    float unveiling; /* from 0 to 1: the objective fades while it hides a fight */
    float hid_at;    /* when it last did */
    uint32_t frame;
} Actors;

/* Whom a click is after. */
typedef enum Quarry {
    QUARRY_NONE,
    QUARRY_FOE,
    QUARRY_ALLY,
    QUARRY_OWNED,
    QUARRY_ANY
} Quarry;

void actors_free(Actors *actors);
/* For when the Description or the art has changed. Walkers keep their stride. */
void actors_revise(Actors *actors);
/* `at` is when it happened. */
void actors_hear(Actors *actors, const Cue *cue, float at);
/* Queues sprites and runs particles. `seconds` have passed in the match since the last time. */
void actors_stage(Actors *actors, const View *view, float seconds);

bool actor_is_quarry(const Actor *actor, CinderUnit hero, Quarry quarry);
/* NULL if the unit was not drawn. */
const Actor *actors_find(const Actors *actors, CinderUnit unit);
/* The one whose picture is under a point of the stage, or within `slack` pixels; or NULL. */
const Actor *actors_pick(const Actors *actors, CinderUnit hero, Quarry quarry, SDL_Point point,
                         int slack);

#endif
