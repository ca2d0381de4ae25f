#include "session/call.h"

#include "world/buff.h"
#include "world/resolve.h"
#include "world/stat.h"

/* NULL if the unit has no such buff, or after a mistake. */
static Buff *take_buff(Call *call, CinderUnit handle, const CinderBuffDef *def, Unit **unit) {
    DefId type = take_definition(call, CINDER_DEF_BUFF, def);
    *unit = take_unit(call, handle);
    return call->ok ? buff_find(call->world, *unit, type) : NULL;
}

static bool apply(CinderGame *game, CinderUnit handle, const CinderBuffDef *def,
                  const CinderBuffOptions *given) {
    Call call = call_to_change(game, "buffs->apply");
    CinderBuffOptions options = given ? *given : (CinderBuffOptions){0};
    DefId type = take_definition(&call, CINDER_DEF_BUFF, def);
    check_ticks(&call, "duration", options.duration);
    check_signed(&call, "magnitude", options.magnitude);
    check_amount(&call, "amount", options.amount);
    Unit *unit = take_living(&call, handle);
    return call.ok && !resolve_guards(call.world, unit, type) &&
           buff_apply(call.world, unit, type, &options);
}

static bool remove_buff(CinderGame *game, CinderUnit handle, const CinderBuffDef *def) {
    Call call = call_to_change(game, "buffs->remove");
    Unit *unit;
    Buff *buff = take_buff(&call, handle, def, &unit);
    return buff && !resolve_guards(call.world, unit, buff->type) &&
           buff_remove(call.world, unit, buff->type);
}

static bool has(CinderGame *game, CinderUnit handle, const CinderBuffDef *def) {
    Call call = call_to_read(game, "buffs->has");
    DefId type = take_definition(&call, CINDER_DEF_BUFF, def);
    const Unit *unit = unit_find(call.world, handle);
    return call.ok && unit && buff_find(call.world, unit, type);
}

static CinderBuff get(CinderGame *game, CinderUnit handle, const CinderBuffDef *def) {
    Call call = call_to_read(game, "buffs->get");
    Unit *unit;
    const Buff *buff = take_buff(&call, handle, def, &unit);
    return buff ? buff_view(call.world, unit, buff) : (CinderBuff){0};
}

static bool extend(CinderGame *game, CinderUnit handle, const CinderBuffDef *def, int32_t ticks) {
    Call call = call_to_change(game, "buffs->extend");
    check_ticks(&call, "ticks", ticks);
    Unit *unit;
    Buff *buff = take_buff(&call, handle, def, &unit);
    if (buff) {
        buff->ends_at = resolve_limit(call.world, unit, buff->type, buff->source,
                                      postponed(call.world, buff->ends_at, ticks));
    }
    return buff != NULL;
}

static bool set_magnitude(CinderGame *game, CinderUnit handle, const CinderBuffDef *def,
                          float magnitude) {
    Call call = call_to_change(game, "buffs->set_magnitude");
    check_signed(&call, "magnitude", magnitude);
    Unit *unit;
    Buff *buff = take_buff(&call, handle, def, &unit);
    if (buff && resolve_guards(call.world, unit, buff->type)) {
        return false;
    }
    if (buff && buff->magnitude != magnitude) {
        buff->magnitude = magnitude;
        stats_refresh(call.world, unit, buff_type(call.world, buff)->touches);
    }
    return buff != NULL;
}

const CinderBuffsApi buffs_api = {
    .size = sizeof buffs_api,
    .apply = apply,
    .remove = remove_buff,
    .has = has,
    .get = get,
    .extend = extend,
    .set_magnitude = set_magnitude,
};
