#include "world/event.h"

#include "world/gate.h"
#include "world/ledger.h"
#include "world/unit.h"

static bool has_room(World *world) {
    if (world->events.chain >= CINDER_MAX_EVENT_CHAIN) {
        gate_mistake(world, "a chain of events is %d long, so nobody hears of the next",
                     CINDER_MAX_EVENT_CHAIN);
        return false;
    }
    if (world->events.queue.count >= MAX_EVENTS) {
        gate_mistake(world, "%d events are waiting, so nobody hears of the next", MAX_EVENTS);
        return false;
    }
    return true;
}

static void enqueue(World *world, DefId type, bool departs, const CinderEvent *payload) {
    /* Whoever hears one of the game's own events acts on its own account. */
    DefId credit = type && world->definitions[type].plugin != GAME_PLUGIN ? world->credit : 0;
    QueuedEvent event = {type, credit, departs, world->events.chain, *payload};
    LIST_PUSH(world->events.queue, event);
}

bool event_send(World *world, DefId type, const CinderEvent *payload) {
    if (!has_room(world)) {
        return false;
    }
    enqueue(world, type, false, payload);
    return true;
}

void event_send_departure(World *world, DefId type, const CinderEvent *payload) {
    enqueue(world, type && has_room(world) ? type : 0, true, payload);
}

void event_queue_timer(World *world, uint32_t row) {
    const Timer *timer = &world->timers[row];
    heap_push(&world->events.timers,
              (HeapEntry){.key = (uint32_t)timer->due_at, .value = row, .tie = timer->sequence});
}

bool event_send_later(World *world, DefId type, const CinderEvent *payload, int32_t delay) {
    uint32_t row = pool_add(&world->pools[POOL_TIMERS]);
    if (!row) {
        return false;
    }
    Timer *timer = &world->timers[row];
    timer->due_at = ticks_from_now(world, delay);
    timer->sequence = world->now.timers_set++;
    timer->type = type;
    timer->credit = world->credit;
    timer->payload = *payload;
    event_queue_timer(world, row);
    return true;
}

void events_fire_timers(World *world) {
    Heap *timers = &world->events.timers;
    while (timers->count > 0 && timers->items[0].key <= (uint32_t)world->now.tick) {
        uint32_t row = heap_pop(timers).value;
        DefId outer = ledger_credit(world, world->timers[row].credit);
        event_send(world, world->timers[row].type, &world->timers[row].payload);
        ledger_credit(world, outer);
        pool_remove(&world->pools[POOL_TIMERS], row);
    }
}

static void deliver(World *world, const QueuedEvent *event) {
    Unit *departed = event->departs ? &world->units[event->payload.unit.index] : NULL;
    if (departed && event->type == EVENT_DEATH) {
        ledger_credit(world, ledger_credit_of_cast(world, departed, 0));
        GATE_CALL(world, departed->type, CALLBACK_DEATH, unit_type(world, departed)->def.on_death,
                  event->payload.unit);
    }
    ledger_credit(world, event->credit);
    DefId id = event->type ? world->definitions[event->type].event.first_listener : 0;
    while (id) {
        const ListenerType *listener = &world->definitions[id].listener;
        GATE_CALL(world, id, CALLBACK_EVENT, listener->def.on_event, &event->payload);
        id = listener->next;
    }
    if (departed) {
        unit_strip(world, departed);
    }
}

void events_deliver(World *world) {
    Events *events = &world->events;
    DefId outer = world->credit;
    for (uint32_t i = 0; i < events->queue.count; i++) {
        QueuedEvent event = events->queue.items[i]; /* a copy: listeners may move the queue */
        events->chain = (uint16_t)min_int(event.chain + 1, CINDER_MAX_EVENT_CHAIN);
        deliver(world, &event);
    }
    ledger_credit(world, outer);
    events->queue.count = 0;
    events->chain = 0;
}
