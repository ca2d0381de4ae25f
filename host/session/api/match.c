#include "session/call.h"

static const Globals *globals_of(CinderGame *game) {
    return &((const Client *)game)->world->now;
}

static int32_t tick(CinderGame *game) {
    return globals_of(game)->tick;
}

static CinderDifficulty difficulty(CinderGame *game) {
    return (CinderDifficulty)globals_of(game)->difficulty;
}

static CinderUnit hero(CinderGame *game) {
    return globals_of(game)->hero;
}

static CinderUnit objective(CinderGame *game) {
    return globals_of(game)->objective;
}

static int32_t gold(CinderGame *game) {
    return globals_of(game)->gold;
}

static bool add_gold(CinderGame *game, int32_t amount) {
    Call call = call_to_change(game, "match->add_gold");
    return call.ok && world_add_gold(call.world, amount);
}

static int32_t wood(CinderGame *game) {
    return globals_of(game)->wood;
}

static bool add_wood(CinderGame *game, int32_t amount) {
    Call call = call_to_change(game, "match->add_wood");
    return call.ok && world_add_wood(call.world, amount);
}

static int32_t level(CinderGame *game) {
    return globals_of(game)->growth.level;
}

static const CinderDef *find(CinderGame *game, CinderDefKind kind, const char *name) {
    Call call = call_to_read(game, "match->find");
    check_given(&call, "name", name);
    if (!call.ok) {
        return NULL;
    }
    return call.world
        ->definitions[registry_find_name(call.world->registry, kind, call.plugin, name)]
        .origin;
}

static void log_line(CinderGame *game, const char *text) {
    Call call = call_to_read(game, "match->log");
    check_given(&call, "text", text);
    if (call.ok) {
        gate_log(call.world, text);
    }
}

static const char *last_mistake(CinderGame *game) {
    return call_to_read(game, "match->last_mistake").world->gate.last_mistake;
}

const CinderMatchApi match_api = {
    .size = sizeof match_api,
    .tick = tick,
    .difficulty = difficulty,
    .hero = hero,
    .objective = objective,
    .gold = gold,
    .add_gold = add_gold,
    .find = find,
    .log = log_line,
    .last_mistake = last_mistake,
    .wood = wood,
    .add_wood = add_wood,
    .level = level,
};
