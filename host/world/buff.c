#include "world/buff.h"

#include "world/block.h"
#include "world/combat.h"
#include "world/gate.h"
#include "world/ledger.h"
#include "world/resolve.h"
#include "world/stat.h"
#include "world/wake.h"

void buff_roll_take(BuffRoll *roll, const World *world, const Unit *unit) {
    roll->count = 0;
    roll->next = 0;
    FOR_EACH_BUFF(buff, world, unit) {
        roll->entries[roll->count].row = (uint32_t)(buff - world->buffs);
        roll->entries[roll->count++].generation = buff->generation;
    }
}

Buff *buff_roll_next(BuffRoll *roll, const World *world) {
    while (roll->next < roll->count) {
        Buff *buff = &world->buffs[roll->entries[roll->next].row];
        if (buff->generation == roll->entries[roll->next++].generation) {
            return buff;
        }
    }
    return NULL;
}

CinderBuff buff_view(const World *world, const Unit *unit, const Buff *buff) {
    return (CinderBuff){
        .def = (const CinderBuffDef *)world->definitions[buff->type].origin,
        .unit = unit_handle(world, unit),
        .source = buff->source,
        .magnitude = buff->magnitude,
        .amount = buff->amount,
        .stacks = buff->stacks,
        .ticks_left = ticks_until(world, buff->ends_at),
    };
}

static void tell(World *world, const Unit *unit, const Buff *buff, Callback name,
                 CinderBuffCallback callback) {
    if (callback) {
        CinderBuff view = buff_view(world, unit, buff);
        DefId outer = ledger_credit(world, buff->credit);
        GATE_CALL(world, buff->type, name, callback, &view);
        ledger_credit(world, outer);
    }
}

/* With no stacks yet. NULL if there is no room. */
static Buff *add(World *world, Unit *unit, DefId type) {
    const CinderBuffDef *def = &world->definitions[type].buff.def;
    uint32_t *link = &unit->buffs;
    uint32_t count = 0;
    FOR_EACH_BUFF(other, world, unit) {
        count++;
        if (buff_type(world, other)->def.priority >= def->priority) {
            link = &other->next;
        }
    }
    uint32_t row = count < CINDER_MAX_BUFFS ? pool_add(&world->pools[POOL_BUFFS]) : 0;
    if (!row) {
        gate_mistake(world, "there is no room for the buff \"%s\": a unit holds %d, and a match %d",
                     world->definitions[type].id, CINDER_MAX_BUFFS, MAX_BUFFS);
        return NULL;
    }
    Buff *buff = &world->buffs[row];
    buff->type = type;
    buff->pulses_at = deadline(world, def->period);
    buff->next = *link;
    *link = row;
    return buff;
}

static int32_t due_at(const Buff *buff) {
    return min_int(buff->ends_at, buff->pulses_at);
}

static Buff *find_to_replace(const World *world, const Unit *unit, DefId type, CinderUnit source) {
    bool is_shared = !(world->definitions[type].buff.def.flags & CINDER_BUFF_PER_SOURCE);
    FOR_EACH_BUFF(buff, world, unit) {
        if (buff->type == type && (is_shared || cinder_same_unit(buff->source, source))) {
            return buff;
        }
    }
    return NULL;
}

bool buff_apply(World *world, Unit *unit, DefId type_id, const CinderBuffOptions *options) {
    if (unit_is_dead(unit) || world->definitions[type_id].is_switched_off) {
        return false;
    }
    const BuffType *type = &world->definitions[type_id].buff;
    int32_t duration = options->duration != 0 ? options->duration : type->def.duration;
    int32_t ends_at =
        resolve_limit(world, unit, type_id, options->source, deadline(world, duration));
    if (ends_at <= world->now.tick) {
        return false;
    }
    Buff *buff = find_to_replace(world, unit, type_id, options->source);
    bool is_new = !buff;
    if (is_new && !(buff = add(world, unit, type_id))) {
        return false;
    }

    float magnitude = options->magnitude != 0 ? options->magnitude : 1;
    int32_t stacks = min_int(buff->stacks + 1, max_int(type->def.max_stacks, 1));
    bool changes_stats = magnitude != buff->magnitude || stacks != buff->stacks;
    buff->magnitude = magnitude;
    buff->stacks = stacks;
    buff->amount = options->amount != 0 ? options->amount : type->def.amount;
    buff->source = options->source;
    buff->credit = world->credit;
    buff->ends_at = ends_at;

    if (due_at(buff) < unit->buffs_due_at) {
        unit->buffs_due_at = due_at(buff);
        wake_set_alarm(world, unit);
    }
    if (changes_stats) {
        stats_refresh(world, unit, type->touches);
    }
    if (is_new) {
        tell(world, unit, buff, CALLBACK_START, type->def.on_start);
    }
    return true;
}

void buff_end(World *world, Unit *unit, Buff *buff) {
    const BuffType *type = buff_type(world, buff);
    uint32_t row = (uint32_t)(buff - world->buffs);
    uint32_t *link = &unit->buffs;
    while (*link != row) {
        link = &world->buffs[*link].next;
    }
    *link = buff->next;

    /* The row may be used again during `on_end`, which can still ask for the buff's state. */
    EndingBuff ending = {.unit = unit, .buff = *buff, .outer = world->ending_buff};
    pool_remove(&world->pools[POOL_BUFFS], row);
    if (!unit_is_dead(unit) || unit->flags & UNIT_PERSISTS) {
        stats_refresh(world, unit, type->touches);
    }
    world->ending_buff = &ending;
    tell(world, unit, &ending.buff, CALLBACK_END, type->def.on_end);
    world->ending_buff = ending.outer;
    blocks_drop(world, ending.buff.holdings);
}

bool buff_remove(World *world, Unit *unit, DefId type) {
    bool had = false;
    BuffRoll roll;
    buff_roll_take(&roll, world, unit);
    for (Buff *buff; (buff = buff_roll_next(&roll, world));) {
        if (buff->type == type) {
            had = true;
            buff_end(world, unit, buff);
        }
    }
    return had;
}

static void pulse(World *world, Unit *unit, Buff *buff) {
    const CinderBuffDef *def = &buff_type(world, buff)->def;
    buff->pulses_at = ticks_from_now(world, def->period);
    if (unit_is_dead(unit)) {
        return;
    }
    DefId outer = ledger_credit(world, buff->credit);
    if (def->on_pulse) {
        tell(world, unit, buff, CALLBACK_PULSE, def->on_pulse);
    } else if (buff->amount > 0 && !(def->flags & CINDER_BUFF_SHIELD)) {
        combat_damage(world, unit,
                      (CinderDamage){.source = buff->source,
                                     .amount = buff->amount * (float)buff->stacks,
                                     .type = def->damage_type});
    }
    ledger_credit(world, outer);
}

void buffs_tick(World *world, Unit *unit) {
    BuffRoll roll;
    buff_roll_take(&roll, world, unit);
    for (Buff *buff; (buff = buff_roll_next(&roll, world));) {
        uint32_t generation = buff->generation;
        if (buff->pulses_at <= world->now.tick) {
            pulse(world, unit, buff);
        }
        if (buff->generation == generation && buff->ends_at <= world->now.tick) {
            buff_end(world, unit, buff);
        }
    }
    unit->buffs_due_at = NEVER;
    FOR_EACH_BUFF(buff, world, unit) {
        unit->buffs_due_at = min_int(unit->buffs_due_at, due_at(buff));
    }
}

void buffs_end_all(World *world, Unit *unit, uint32_t spared) {
    BuffRoll roll;
    buff_roll_take(&roll, world, unit);
    for (Buff *buff; (buff = buff_roll_next(&roll, world));) {
        if (!(buff_type(world, buff)->def.flags & spared)) {
            buff_end(world, unit, buff);
        }
    }
}
