#include "session/call.h"

#include <string.h>

#include "world/block.h"
#include "world/buff.h"

/* A `refuse` callback gets a copy, so that whatever it writes is not kept. */
static void *copy_of_block(World *world, uint32_t holdings, DefId type) {
    const Layout *layout = &world->definitions[type].state.layout;
    const void *block = block_find(world, holdings, type);
    void *copy = scratch_take(&world->scratch, layout->size);
    if (copy && block) {
        memcpy(copy, block, layout->size);
    } else if (copy) {
        layout_initialise(layout, copy);
    }
    return copy;
}

/* `holdings` is NULL for a holder that is gone. */
static void *block_of(Call *call, const CinderStateDef *def, uint32_t *holdings) {
    World *world = call->world;
    DefId type = take_definition(call, CINDER_DEF_STATE, def);
    REQUIRE(call, world->definitions[type].plugin == call->plugin,
            "the state is not this plugin's own");
    if (!call->ok || !holdings) {
        return NULL;
    }
    void *block = world->gate.read_only ? copy_of_block(world, *holdings, type)
                                        : block_get(world, holdings, type);
    REQUIRE(call, block, "there is no room for another block");
    return block;
}

static void *of_match(CinderGame *game, const CinderStateDef *def) {
    Call call = call_to_read(game, "state->of_match");
    return block_of(&call, def, &call.world->now.holdings);
}

static void *of_unit(CinderGame *game, const CinderStateDef *def, CinderUnit handle) {
    Call call = call_to_read(game, "state->of_unit");
    Unit *unit = unit_find(call.world, handle);
    return block_of(&call, def, unit ? &unit->holdings : NULL);
}

static Buff *find_ending_buff(const World *world, const Unit *unit, DefId type) {
    for (EndingBuff *ending = world->ending_buff; ending; ending = ending->outer) {
        if (ending->unit == unit && ending->buff.type == type) {
            return &ending->buff;
        }
    }
    return NULL;
}

static void *of_buff(CinderGame *game, const CinderStateDef *def, CinderUnit handle,
                     const CinderBuffDef *buff_def) {
    Call call = call_to_read(game, "state->of_buff");
    DefId type = take_definition(&call, CINDER_DEF_BUFF, buff_def);
    const Unit *unit = unit_find(call.world, handle);
    Buff *buff = unit ? buff_find(call.world, unit, type) : NULL;
    if (!buff) {
        buff = find_ending_buff(call.world, unit, type);
    }
    return block_of(&call, def, buff ? &buff->holdings : NULL);
}

static void *of_effect(CinderGame *game, const CinderStateDef *def, CinderEffect handle) {
    Call call = call_to_read(game, "state->of_effect");
    Effect *effect = effect_find(call.world, handle);
    return block_of(&call, def, effect ? &effect->holdings : NULL);
}

static CinderDefRef refer(CinderGame *game, const CinderDef *def) {
    Call call = call_to_read(game, "state->refer");
    DefId id = registry_find_any(call.world->registry, def);
    REQUIRE(&call, id || !def, "the game knows no such definition: " UNLISTED_ADVICE);
    return id;
}

static const CinderDef *resolve(CinderGame *game, CinderDefRef ref) {
    Call call = call_to_read(game, "state->resolve");
    check_choice(&call, "ref", ref, call.world->registry->definitions.count);
    return call.ok ? call.world->definitions[ref].origin : NULL;
}

const CinderStateApi state_api = {
    .size = sizeof state_api,
    .of_match = of_match,
    .of_unit = of_unit,
    .of_buff = of_buff,
    .of_effect = of_effect,
    .refer = refer,
    .resolve = resolve,
};
