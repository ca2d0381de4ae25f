#include "session/call.h"

#include "world/event.h"

static bool emit(CinderGame *game, const CinderEventDef *def, const CinderEvent *given,
                 int32_t delay) {
    Call call = call_to_change(game, "events->emit");
    CinderEvent event = given ? *given : (CinderEvent){0};
    DefId type = take_definition(&call, CINDER_DEF_EVENT, def);
    REQUIRE(&call, call.world->definitions[type].plugin == call.plugin,
            "the event is not this plugin's own");
    check_vec(&call, "point", event.point);
    check_signed(&call, "amount", event.amount);
    check_ticks(&call, "delay", delay);
    if (call.ok && delay == 0) {
        return event_send(call.world, type, &event);
    }
    REQUIRE(&call, call.ok && event_send_later(call.world, type, &event, delay),
            "the match already has %d timers", MAX_TIMERS);
    return call.ok;
}

const CinderEventsApi events_api = {.size = sizeof events_api, .emit = emit};
