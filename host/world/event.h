/* The event emitter, and timers. */
#ifndef WORLD_EVENT_H
#define WORLD_EVENT_H

#include "world/world.h"

#define MAX_EVENTS 2000000 /* in one phase of a tick */

static inline bool event_is_heard(const World *world, DefId type) {
    return world->definitions[type].event.first_listener != 0;
}

/* Returns false, as a mistake, if the chain is too long or the queue is full. */
bool event_send(World *world, DefId type, const CinderEvent *payload);
/* Returns false if there is no room for another timer. */
bool event_send_later(World *world, DefId type, const CinderEvent *payload, int32_t delay);
/* Says that `payload->unit` has gone, and has it stripped afterwards. Never fails. */
void event_send_departure(World *world, DefId type, const CinderEvent *payload);

/* Puts a row of POOL_TIMERS in the derived queue. */
void event_queue_timer(World *world, uint32_t row);

void events_fire_timers(World *world);
void events_deliver(World *world);

#endif
