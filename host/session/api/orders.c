#include "session/call.h"

#include "world/order.h"

/* A mistake is also the reason why the order was not taken. */
static const char *mistake_of(const Call *call) {
    return call->world->gate.last_mistake;
}

static const char *move(CinderGame *game, CinderUnit handle, CinderVec to) {
    Call call = call_to_change(game, "orders->move");
    Unit *unit = take_unit(&call, handle);
    check_vec(&call, "to", to);
    return call.ok ? order_move(call.world, unit, to) : mistake_of(&call);
}

static const char *attack(CinderGame *game, CinderUnit handle, CinderUnit target) {
    Call call = call_to_change(game, "orders->attack");
    Unit *unit = take_unit(&call, handle);
    return call.ok ? order_attack(call.world, unit, target) : mistake_of(&call);
}

static const char *follow(CinderGame *game, CinderUnit handle, CinderUnit target, float distance) {
    Call call = call_to_change(game, "orders->follow");
    Unit *unit = take_unit(&call, handle);
    check_amount(&call, "distance", distance);
    return call.ok ? order_follow(call.world, unit, target, distance) : mistake_of(&call);
}

static const char *cast(CinderGame *game, CinderUnit handle, CinderSlot slot,
                        const CinderAim *given) {
    Call call = call_to_change(game, "orders->cast");
    CinderAim aim = given ? *given : (CinderAim){0};
    Unit *unit = take_unit(&call, handle);
    check_choice(&call, "slot", slot, CINDER_SLOT_COUNT);
    check_vec(&call, "point", aim.point);
    check_vec(&call, "end", aim.end);
    return call.ok ? order_cast(call.world, unit, slot, aim) : mistake_of(&call);
}

static const char *march(CinderGame *game, CinderUnit handle, int32_t lane, float progress) {
    Call call = call_to_change(game, "orders->march");
    Unit *unit = take_unit(&call, handle);
    check_lane_walk(&call, unit, lane, progress);
    return call.ok ? order_march(call.world, unit, lane, progress) : mistake_of(&call);
}

static const char *stop(CinderGame *game, CinderUnit handle) {
    Call call = call_to_change(game, "orders->stop");
    Unit *unit = take_unit(&call, handle);
    return call.ok ? order_stop(call.world, unit) : mistake_of(&call);
}

static bool casting(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "orders->casting");
    const Unit *unit = take_unit(&call, handle);
    const Actor *actor = call.ok ? unit_actor(call.world, unit) : NULL;
    return actor && (actor->phase != CAST_NONE || actor->queued_slot != NO_SLOT);
}

const CinderOrdersApi orders_api = {
    .size = sizeof orders_api,
    .move = move,
    .attack = attack,
    .follow = follow,
    .cast = cast,
    .march = march,
    .stop = stop,
    .casting = casting,
};
