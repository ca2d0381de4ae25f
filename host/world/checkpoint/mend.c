/* Makes a loaded state fit today's definitions. With the same ones, no step here changes it.
 *
 * First the world is made whole without calling any plugin. Only then does anything end or start,
 * in the ordinary way and with the ordinary callbacks. */
#include "world/checkpoint/past.h"

#include <string.h>

#include "world/buff.h"
#include "world/cast.h"
#include "world/effect.h"
#include "world/event.h"
#include "world/stat.h"
#include "world/wake.h"

static bool is_gone(const World *world, DefId id) {
    return id == 0 || world->definitions[id].is_switched_off;
}

static void drop_lost_holdings(World *world, uint32_t *link) {
    while (*link) {
        Holding *holding = &world->holdings[*link];
        if (holding->type) {
            link = &holding->next;
        } else {
            pool_remove(&world->pools[POOL_HOLDINGS], *link);
            *link = holding->next;
        }
    }
}

static void mend_buffs(World *world, Unit *unit) {
    FOR_EACH_BUFF(buff, world, unit) {
        int32_t period = buff_type(world, buff)->def.period;
        if (period == 0 || buff->pulses_at == NEVER) {
            buff->pulses_at = deadline(world, period);
        }
        drop_lost_holdings(world, &buff->holdings);
    }
}

static void mend_actor(World *world, const Past *past, Unit *unit) {
    const DefId *old_resources = past->traits[unit->type]->resources;
    Traits today = traits_of(world, unit->type);
    if (memcmp(old_resources, today.resources, sizeof today.resources) != 0) {
        resources_carry_over(world, unit, old_resources);
    }
    Actor *actor = unit_actor(world, unit);
    if (is_gone(world, actor->cast_skill)) {
        cast_break(world, unit);
    }
}

/* An actor is disturbed only if what it can do has changed. */
static void mend_stats(World *world, Unit *unit) {
    const Unit before = *unit;
    Actor *actor = unit_actor(world, unit);
    int32_t acts_at = actor ? actor->acts_at : NEVER;
    stats_refresh(world, unit, ALL_STATS);
    if (actor && unit->flags == before.flags && unit->speed == before.speed) {
        actor->acts_at = acts_at;
    }
    if (!unit_is_dead(unit) &&
        (unit->thinks_at == NEVER) == !!unit_type(world, unit)->def.on_think) {
        unit_begin_thinking(world, unit);
    }
}

static void make_unit_whole(World *world, const Past *past, Unit *unit) {
    for (uint32_t row = unit->claims; row; row = world->claims[row].next) {
        const Claim *claim = &world->claims[row];
        terrain_count_claim(&world->terrain, claim->cell, claim->opens, claim->closes, 1);
    }
    grid_file(unit_grid(world, unit), unit, world->now.tick);
    wake_set_alarm(world, unit);
    drop_lost_holdings(world, &unit->holdings);
    mend_buffs(world, unit);
    if (unit_type(world, unit)->acts) {
        unit_make_actor(world, unit);
    }
    if (unit->actor) {
        mend_actor(world, past, unit);
    }
    if (unit->type) {
        mend_stats(world, unit);
    }
    world->now.foes += unit_counts_as_foe(unit);
}

static void make_whole(World *world, const Past *past) {
    world->now.foes = 0;
    drop_lost_holdings(world, &world->now.holdings);
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        make_unit_whole(world, past, &world->units[index]);
    }
    world->settled_revision = world->terrain.revision;
    FOR_EACH_ROW(row, &world->pools[POOL_EFFECTS]) {
        drop_lost_holdings(world, &world->effects[row].holdings);
    }
    FOR_EACH_ROW(row, &world->pools[POOL_TIMERS]) {
        if (world->timers[row].type) {
            event_queue_timer(world, row);
        } else {
            pool_remove(&world->pools[POOL_TIMERS], row);
        }
    }
}

/* Marks, by DefId, each buff that a skill kept on its unit and keeps no longer. */
static bool *find_abandoned_buffs(const World *world, const Past *past) {
    bool *abandoned = memory_new(world->registry->definitions.count, sizeof(bool));
    for (uint32_t id = 1; id < past->definitions.count; id++) {
        const OldDefinition *old = &past->definitions.items[id];
        if (is_gone(world, old->now) ||
            traits_of(world, old->now).kept_buff != old->traits.kept_buff) {
            abandoned[old->traits.kept_buff] = true;
        }
    }
    return abandoned;
}

static void end_lost_buffs(World *world, Unit *unit, const bool *abandoned) {
    BuffRoll roll;
    buff_roll_take(&roll, world, unit);
    for (Buff *buff; (buff = buff_roll_next(&roll, world));) {
        bool is_own = unit_find(world, buff->source) == unit;
        if (is_gone(world, buff->type) ||
            (abandoned[buff->type] && is_own && !slots_keep_buff(world, unit, buff->type))) {
            buff_end(world, unit, buff);
        }
    }
}

/* A slot that still holds what its definition gave it gets what that gives now. */
static void follow_slots(World *world, const Past *past, Unit *unit) {
    Traits own = traits_of(world, unit->type);
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        DefId category = unit_is_hero(world, unit) ? world->now.growth.categories[slot] : 0;
        Traits chosen = traits_of(world, category);
        DefId old_chosen = past->traits[category]->skills[slot];
        DefId was_given = old_chosen ? old_chosen : past->traits[unit->type]->skills[slot];
        DefId is_given = chosen.skills[slot] ? chosen.skills[slot] : own.skills[slot];
        DefId held = slot_skill(world, unit, slot);
        if (held != is_given && (held == was_given || (held == 0 && past->has_lost_a_skill))) {
            slot_equip(world, unit, slot, is_given);
        } else if (past->traits[held]->kept_buff != skill_kept_buff(world, held)) {
            slot_start_passive(world, unit, slot);
        }
    }
}

void world_mend(const Subject *subject, const Past *past) {
    World *world = subject->world;
    make_whole(world, past);

    /* Gone units first, so that no callback meets a living one with no definition. */
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        if (!world->units[index].type && !(world->units[index].flags & UNIT_PERSISTS)) {
            unit_leave(world, &world->units[index]);
        }
    }
    FOR_EACH_ROW(row, &world->pools[POOL_EFFECTS]) {
        if (is_gone(world, world->effects[row].type)) {
            effect_end(world, &world->effects[row]);
        }
    }
    bool *abandoned = find_abandoned_buffs(world, past);
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        Unit *unit = &world->units[index];
        end_lost_buffs(world, unit, abandoned);
        if (unit->actor && unit->type) {
            follow_slots(world, past, unit);
        }
    }
    free(abandoned);
}
