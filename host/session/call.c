#include "session/call.h"

void client_init(Client *client, World *world, uint16_t plugin) {
    client->world = world;
    client->plugin = plugin;
    client->game = (CinderGame){
        .size = sizeof(CinderGame),
        .match = &match_api,
        .units = &units_api,
        .orders = &orders_api,
        .motion = &motion_api,
        .query = &query_api,
        .stats = &stats_api,
        .combat = &combat_api,
        .buffs = &buffs_api,
        .skills = &skills_api,
        .effects = &effects_api,
        .events = &events_api,
        .state = &state_api,
        .terrain = &terrain_api,
        .looks = &looks_api,
        .maths = &maths_api,
    };
    world->gate.games[plugin] = &client->game;
}

void call_reject(Call *call, const char *format, ...) {
    if (!call->ok) {
        return;
    }
    char cause[sizeof call->world->gate.last_mistake];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    gate_mistake(call->world, "%s: %s", call->name, cause);
}

uint32_t take_team(Call *call, uint32_t team, CinderUnit owner) {
    if (team != 0) {
        REQUIRE(call,
                team == CINDER_DEFENDERS || team == CINDER_ATTACKERS || team == CINDER_NEUTRAL,
                "`team` is %u, which is not one team", team);
        return team;
    }
    const Unit *unit = unit_find(call->world, owner);
    REQUIRE(call, unit || !cinder_is_unit(owner), "the owner is gone, so it needs a `team`");
    return unit ? unit->team : CINDER_ATTACKERS;
}
