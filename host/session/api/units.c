#include "session/call.h"

#include "world/order.h"
#include "world/resolve.h"

static const CinderUnit nobody = {0, 0};

static CinderUnit spawn(CinderGame *game, const CinderUnitDef *def, const CinderSpawn *where) {
    Call call = call_to_change(game, "units->spawn");
    DefId type = take_definition(&call, CINDER_DEF_UNIT, def);
    check_given(&call, "spawn", where);
    if (!call.ok) {
        return nobody;
    }
    uint32_t team = take_team(&call, where->team, where->owner);
    check_vec(&call, "at", where->at);
    check_ticks(&call, "lifetime", where->lifetime);
    if (!call.ok) {
        return nobody;
    }
    /* Only one that exists now, so that a forged handle cannot make a unit own its owner. */
    CinderUnit owner = unit_handle(call.world, unit_find(call.world, where->owner));
    Birth birth = {
        .type = type, .at = where->at, .team = team, .owner = owner, .lifetime = where->lifetime};
    const Unit *unit = unit_spawn(call.world, &birth);
    REQUIRE(&call, unit, "the match already has %d units", MAX_UNITS);
    return unit_handle(call.world, unit);
}

/* A boss that resists ends the call too, but is no mistake. */
static Unit *take_yielding(Call *call, CinderUnit handle) {
    Unit *unit = take_living(call, handle);
    call->ok = call->ok && !resolve_resists(call->world, unit);
    return unit;
}

static void check_may_leave(Call *call, const Unit *unit) {
    REQUIRE(call, !call->ok || !(unit->flags & UNIT_PERSISTS),
            "the hero and the objective stay on the field");
}

static bool remove_unit(CinderGame *game, CinderUnit handle) {
    Call call = call_to_change(game, "units->remove");
    Unit *unit = take_yielding(&call, handle);
    check_may_leave(&call, unit);
    if (call.ok) {
        unit_leave(call.world, unit);
    }
    return call.ok;
}

static bool transform(CinderGame *game, CinderUnit handle, const CinderUnitDef *def) {
    Call call = call_to_change(game, "units->transform");
    DefId type = take_definition(&call, CINDER_DEF_UNIT, def);
    Unit *unit = take_yielding(&call, handle);
    if (call.ok) {
        unit_transform(call.world, unit, type);
    }
    return call.ok;
}

static bool attach(CinderGame *game, CinderUnit child_handle, CinderUnit parent_handle,
                   CinderVec offset) {
    Call call = call_to_change(game, "units->attach");
    check_vec(&call, "offset", offset);
    Unit *child = take_yielding(&call, child_handle);
    const Unit *parent = take_living(&call, parent_handle);
    check_may_leave(&call, child);
    REQUIRE(&call, child != parent, "a unit cannot be its own parent");
    if (call.ok) {
        order_attach(call.world, child, parent, offset);
    }
    return call.ok;
}

static bool alive(CinderGame *game, CinderUnit handle) {
    return unit_find_living(call_to_read(game, "units->alive").world, handle) != NULL;
}

static const CinderUnitDef *definition(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "units->definition");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? (const CinderUnitDef *)call.world->definitions[unit->type].origin : NULL;
}

static CinderVec position(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "units->position");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? unit_position(call.world, unit) : cinder_vec(0, 0);
}

static float health(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "units->health");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? unit->health : 0;
}

static uint32_t team(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "units->team");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? unit->team : 0;
}

static CinderUnit owner(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "units->owner");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? unit->owner : nobody;
}

static uint32_t flags(CinderGame *game, CinderUnit handle) {
    Call call = call_to_read(game, "units->flags");
    const Unit *unit = take_unit(&call, handle);
    return call.ok ? unit->flags & CINDER_UNIT_FLAGS : 0;
}

static bool has_tag(CinderGame *game, CinderUnit handle, const char *tag) {
    Call call = call_to_read(game, "units->has_tag");
    const Unit *unit = take_unit(&call, handle);
    check_given(&call, "tag", tag);
    return call.ok && unit_has_tag(call.world, unit, tag);
}

const CinderUnitsApi units_api = {
    .size = sizeof units_api,
    .spawn = spawn,
    .remove = remove_unit,
    .transform = transform,
    .attach = attach,
    .alive = alive,
    .definition = definition,
    .position = position,
    .health = health,
    .team = team,
    .owner = owner,
    .flags = flags,
    .has_tag = has_tag,
};
