#include "session/call.h"

static CinderEffect start(CinderGame *game, const CinderEffectDef *def, const CinderLaunch *given) {
    Call call = call_to_change(game, "effects->start");
    DefId type = take_definition(&call, CINDER_DEF_EFFECT, def);
    check_given(&call, "launch", given);
    if (!call.ok) {
        return effect_handle(call.world, NULL);
    }
    CinderLaunch launch = *given;
    launch.team = take_team(&call, launch.team, launch.owner);
    check_vec(&call, "at", launch.at);
    check_vec(&call, "toward", launch.toward);
    check_amount(&call, "damage", launch.damage);
    return effect_handle(call.world, call.ok ? effect_start(call.world, type, &launch) : NULL);
}

/* One that ended in this tick ends the call too, but is no mistake. */
static Effect *take_effect(Call *call, CinderEffect handle) {
    Effect *effect = effect_find(call->world, handle);
    REQUIRE(call, effect, "the effect's handle is stale");
    call->ok = call->ok && !effect->ended;
    return effect;
}

static bool alive(CinderGame *game, CinderEffect handle) {
    const Effect *effect = effect_find(call_to_read(game, "effects->alive").world, handle);
    return effect && !effect->ended;
}

static bool end(CinderGame *game, CinderEffect handle) {
    Call call = call_to_change(game, "effects->end");
    Effect *effect = take_effect(&call, handle);
    if (call.ok) {
        effect_end(call.world, effect);
    }
    return call.ok;
}

static bool extend(CinderGame *game, CinderEffect handle, int32_t ticks) {
    Call call = call_to_change(game, "effects->extend");
    check_ticks(&call, "ticks", ticks);
    Effect *effect = take_effect(&call, handle);
    if (call.ok) {
        effect->ends_at = postponed(call.world, effect->ends_at, ticks);
    }
    return call.ok;
}

static bool resize(CinderGame *game, CinderEffect handle, float radius) {
    Call call = call_to_change(game, "effects->resize");
    check_amount(&call, "radius", radius);
    Effect *effect = take_effect(&call, handle);
    if (call.ok) {
        effect->radius = radius;
    }
    return call.ok;
}

static bool redirect(CinderGame *game, CinderEffect handle, CinderVec velocity, float distance) {
    Call call = call_to_change(game, "effects->redirect");
    REQUIRE(&call, cinder_length(velocity) <= CINDER_MAX_SPEED, "`velocity` is (%g, %g)",
            (double)velocity.x, (double)velocity.y);
    check_amount(&call, "distance", distance);
    Effect *effect = take_effect(&call, handle);
    if (call.ok) {
        CinderDelivery delivery = effect_type(call.world, effect)->def.delivery;
        REQUIRE(&call, delivery == CINDER_PROJECTILE || delivery == CINDER_AREA,
                "only a projectile or an area can be redirected");
    }
    if (call.ok) {
        effect->velocity = velocity;
        effect->distance_left = distance;
    }
    return call.ok;
}

const CinderEffectsApi effects_api = {
    .size = sizeof effects_api,
    .start = start,
    .alive = alive,
    .end = end,
    .extend = extend,
    .resize = resize,
    .redirect = redirect,
};
