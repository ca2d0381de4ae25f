/* Units on the stage, and the little that has to be remembered to animate them. */
#ifndef FRONT_RENDER_ACTORS_H
#define FRONT_RENDER_ACTORS_H

#include "front/render/view.h"

#define REMEMBERED_UNITS 8192 /* two that share a place only lose a flash or a step */

/* Times are on the stage's clock; 0 is long ago. */
typedef struct Recollection {
    CinderUnit unit;
    float steps; /* walk cycles so far */
    float hit_at, died_at, cast_at;
    uint16_t cast;
} Recollection;

/* A unit as it was last drawn. */
typedef struct Actor {
    CinderUnit unit, owner;
    uint16_t definition;
    uint16_t team;
    uint32_t flags;
    CinderVec at;
    float radius, health_share;
    Sprite sprite;
} Actor;

typedef struct Actors {
    Recollection recollections[REMEMBERED_UNITS];
    LIST(Actor) shown;
    LIST(uint32_t) buildings; /* places in `shown`, but for the objective's */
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
/* Draws shadows and queues sprites. `seconds` have passed in the match since the last time. */
void actors_stage(Actors *actors, const View *view, float seconds);
void actors_draw_health(const Actors *actors, const View *view);

/* NULL if the unit was not drawn. */
const Actor *actors_find(const Actors *actors, CinderUnit unit);
/* The one whose picture is under a point of the stage, or within `slack` pixels; or NULL. */
const Actor *actors_pick(const Actors *actors, CinderUnit hero, Quarry quarry, SDL_Point point,
                         int slack);

#endif
