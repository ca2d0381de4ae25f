#include "session/call.h"

#include "world/claim.h"

static CinderVec extent(CinderGame *game) {
    return terrain_extent(&call_to_read(game, "terrain->extent").world->terrain);
}

static uint32_t ground(CinderGame *game, CinderVec at) {
    Call call = call_to_read(game, "terrain->ground");
    check_vec(&call, "at", at);
    return call.ok ? terrain_ground(&call.world->terrain, cell_under(at)) : 0;
}

static bool reachable(CinderGame *game, CinderVec from, CinderVec to) {
    Call call = call_to_read(game, "terrain->reachable");
    check_vec(&call, "from", from);
    check_vec(&call, "to", to);
    return call.ok && reach_joins(&call.world->pathfinder.reach, &call.world->terrain, from, to);
}

static bool change(CinderGame *game, CinderUnit handle, CinderVec at, uint32_t opens,
                   uint32_t closes) {
    Call call = call_to_change(game, "terrain->change");
    check_vec(&call, "at", at);
    check_flags(&call, "opens", opens, CINDER_GROUND_FLAGS);
    check_flags(&call, "closes", closes, CINDER_GROUND_FLAGS);
    Unit *owner = take_living(&call, handle);
    if (!call.ok || !terrain_has(&call.world->terrain, cell_under(at))) {
        return false;
    }
    closes |= closes & CINDER_WALKABLE ? CLAIM_BARS : 0;
    REQUIRE(&call, claim_cell(call.world, owner, cell_under(at), opens, closes),
            "the match already has %d changes", MAX_CLAIMS);
    return call.ok;
}

static bool restore(CinderGame *game, CinderUnit handle) {
    Call call = call_to_change(game, "terrain->restore");
    Unit *owner = take_unit(&call, handle);
    if (call.ok) {
        claims_release(call.world, owner);
    }
    return call.ok;
}

const CinderTerrainApi terrain_api = {
    .size = sizeof terrain_api,
    .extent = extent,
    .ground = ground,
    .reachable = reachable,
    .change = change,
    .restore = restore,
};
