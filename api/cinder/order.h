/* Telling a unit what to do. A player's clicks become these same orders.
 *
 * Each returns NULL if the order is taken, or else why not, in words for a player that last until
 * the next call. An order replaces the one before, and the unit acts on it from the next tick. One
 * given during a cast waits for that to end.
 */
#ifndef CINDER_ORDER_H
#define CINDER_ORDER_H

#include "unit.h"

typedef struct CinderAim {
    CinderUnit target; /* for skills aimed at a unit */
    CinderVec point;   /* for skills aimed at the ground */
    CinderVec end;     /* where a vector ends */
} CinderAim;

typedef struct CinderOrdersApi {
    uint32_t size;

    /* Walks round obstacles to a point, or to the nearest place that it can reach. */
    const char *(*move)(CinderGame *game, CinderUnit unit, CinderVec to);
    /* Chases a foe and uses its attack slot on it, again and again. */
    const char *(*attack)(CinderGame *game, CinderUnit unit, CinderUnit target);
    /* Keeps within `distance` of another unit's body. */
    const char *(*follow)(CinderGame *game, CinderUnit unit, CinderUnit target, float distance);
    /* Walks into range, casts, then goes back to any attack or lane that it was on. `aim` may be
     * NULL for a skill that needs none; such a skill does not end a walk either. */
    const char *(*cast)(CinderGame *game, CinderUnit unit, CinderSlot slot, const CinderAim *aim);
    /* Makes its own way to a lane, joins it no sooner than `progress` pixels along, and walks the
     * rest. A flyer that is given the lane's length flies straight to its end. */
    const char *(*march)(CinderGame *game, CinderUnit unit, int32_t lane, float progress);
    const char *(*stop)(CinderGame *game, CinderUnit unit);

    /* Whether it is casting, or on its way to cast. */
    bool (*casting)(CinderGame *game, CinderUnit unit);
} CinderOrdersApi;

#endif
