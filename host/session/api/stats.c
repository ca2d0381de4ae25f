#include "session/call.h"

#include "world/stat.h"

/* Gives 0 for NULL. */
static DefId take_stat(Call *call, const char *name) {
    DefId stat =
        name ? registry_find_name(call->world->registry, CINDER_DEF_STAT, call->plugin, name) : 0;
    REQUIRE(call, stat || !name, "there is no stat \"%.80s\"", name);
    return stat;
}

static float get(CinderGame *game, CinderUnit handle, const char *name) {
    Call call = call_to_read(game, "stats->get");
    const Unit *unit = take_unit(&call, handle);
    check_given(&call, "stat", name);
    DefId stat = take_stat(&call, name);
    return call.ok ? stat_value(call.world, unit, stat) : 0;
}

static float resource(CinderGame *game, CinderUnit handle, const char *name) {
    Call call = call_to_read(game, "stats->resource");
    const Unit *unit = take_unit(&call, handle);
    DefId stat = take_stat(&call, name);
    return call.ok ? resource_amount(call.world, unit, stat) : 0;
}

static float gain(CinderGame *game, CinderUnit handle, const char *name, float amount) {
    Call call = call_to_change(game, "stats->gain");
    DefId stat = take_stat(&call, name);
    check_signed(&call, "amount", amount);
    Unit *unit = take_living(&call, handle);
    return call.ok ? resource_gain(call.world, unit, stat, amount) : 0;
}

const CinderStatsApi stats_api = {
    .size = sizeof stats_api,
    .get = get,
    .resource = resource,
    .gain = gain,
};
