/* The event emitter, and timers, which are events sent with a delay.
 *
 * Events are queued, and delivered in order after each phase of a tick: units, effects, rules.
 * Listeners are called in order of plugin id, then as listed. An event sent by a listener is
 * delivered in the same phase, in chains up to CINDER_MAX_EVENT_CHAIN long.
 */
#ifndef CINDER_EVENT_H
#define CINDER_EVENT_H

#include "definition.h"

#define CINDER_MAX_EVENT_CHAIN 32

/* The game's own events, and the fields that each fills in. */
#define CINDER_ON_SPAWN "spawn"           /* unit, point */
#define CINDER_ON_DAMAGE "damage"         /* unit, other: the source, point, amount: health lost */
#define CINDER_ON_DEATH "death"           /* unit, other: the killer, point */
#define CINDER_ON_REVIVAL "revival"       /* unit, point */
#define CINDER_ON_CAST "cast"             /* unit, other: the target, point, amount: the slot */
#define CINDER_ON_LEAK "leak"             /* unit, point: it has reached the end of its lane */
#define CINDER_ON_REMOVAL "removal"       /* unit, point: it is sold, removed or out of time */
#define CINDER_ON_TRANSFORM "transform"   /* unit, point: it is improved or transformed */
#define CINDER_ON_WAVE_START "wave-start" /* amount: the wave's number, from 1 */
#define CINDER_ON_WAVE_END "wave-end"     /* amount: likewise */

/* The payload. By the time that it is delivered `other` may be stale, and after a delay `unit`. */
typedef struct CinderEvent {
    CinderUnit unit;
    CinderUnit other;
    CinderVec point;
    float amount;
} CinderEvent;

/* A plugin's own kind of event. Other plugins may listen to it. */
typedef struct CinderEventDef {
    CinderDef def;
} CinderEventDef;

#define CINDER_EVENT(id) CINDER_DEF(CinderEventDef, CINDER_DEF_EVENT, id)

typedef struct CinderListenerDef {
    CinderDef def;
    const char *event;
    void (*on_event)(CinderGame *game, const CinderEvent *event);
} CinderListenerDef;

#define CINDER_LISTENER(id) CINDER_DEF(CinderListenerDef, CINDER_DEF_LISTENER, id)

typedef struct CinderEventsApi {
    uint32_t size;

    /* Sends one of the plugin's own events, `delay` ticks from now. */
    bool (*emit)(CinderGame *game, const CinderEventDef *def, const CinderEvent *event,
                 int32_t delay);
} CinderEventsApi;

#endif
