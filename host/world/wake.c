#include "world/wake.h"

#include <string.h>

#include "world/buff.h"
#include "world/gate.h"
#include "world/ledger.h"
#include "world/motion.h"
#include "world/order.h"
#include "world/stat.h"

static void collect(World *world) {
    const uint8_t *alarms = world->alarms;
    const uint8_t *end = alarms + world->pools[POOL_UNITS].end;
    const uint8_t now = (uint8_t)world->now.tick;
    world->woken.count = 0;
    for (const uint8_t *alarm = alarms + 1; (alarm = memchr(alarm, now, (size_t)(end - alarm)));
         alarm++) {
        uint32_t index = (uint32_t)(alarm - alarms);
        __builtin_prefetch(&world->units[index]);
        LIST_PUSH(world->woken, index);
    }
}

static bool is_due(const World *world, const Unit *unit, int32_t due_at) {
    return due_at <= world->now.tick && !unit_is_dead(unit);
}

static void do_chores(World *world, Unit *unit) {
    if (is_due(world, unit, unit->leaves_at)) {
        unit_leave(world, unit);
    }
    if (is_due(world, unit, unit->regenerates_at)) {
        stats_regenerate(world, unit);
    }
    if (is_due(world, unit, unit->thinks_at)) {
        const CinderUnitDef *def = &unit_type(world, unit)->def;
        unit->thinks_at = ticks_from_now(world, max_int(def->think_period, 1));
        DefId outer = ledger_credit(world, ledger_credit_of_cast(world, unit, 0));
        GATE_CALL(world, unit->type, CALLBACK_THINK, def->on_think, unit_handle(world, unit));
        ledger_credit(world, outer);
    }
    Actor *actor = unit_actor(world, unit);
    if (actor && is_due(world, unit, actor->acts_at)) {
        actor->acts_at = NEVER;
        orders_act(world, unit);
    }

    int32_t due_at = min_int(unit->leaves_at, min_int(unit->regenerates_at, unit->thinks_at));
    due_at = min_int(due_at, actor ? actor->acts_at : NEVER);
    unit->chores_due_at = unit_is_dead(unit) ? NEVER : due_at;
}

static void wake(World *world, Unit *unit) {
    int32_t tick = world->now.tick;
    if (unit->arrives_at <= tick) {
        motion_arrive(world, unit);
    }
    if (unit->buffs_due_at <= tick) {
        buffs_tick(world, unit);
    }
    if (unit->chores_due_at <= tick) {
        do_chores(world, unit);
    }
    wake_set_alarm(world, unit);
}

/* Asks for the memory that waking the unit will need, so that the waits overlap. */
static void prefetch_for(World *world, const Unit *unit) {
    if (unit->refile_at <= world->now.tick) {
        grid_prefetch(unit_grid(world, unit), unit, world->now.tick);
    }
    if (min_int(unit->buffs_due_at, unit->chores_due_at) <= world->now.tick) {
        __builtin_prefetch(&unit->speed);
        __builtin_prefetch(&world->buffs[unit->buffs]);
    }
}

void wake_units(World *world) {
    collect(world);
    uint32_t *woken = world->woken.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->woken.count; i++) {
        const Unit *unit = &world->units[woken[i]];
        if (is_in_use(unit->generation)) {
            prefetch_for(world, unit);
            woken[count++] = woken[i];
        }
    }

    /* The grid must be right for this tick before anyone looks in it. */
    for (uint32_t i = 0; i < count; i++) {
        Unit *unit = &world->units[woken[i]];
        if (unit->refile_at <= world->now.tick) {
            grid_file(unit_grid(world, unit), unit, world->now.tick);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        wake(world, &world->units[woken[i]]);
    }
}
