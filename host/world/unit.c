#include "world/unit.h"

#include <string.h>

#include "world/block.h"
#include "world/buff.h"
#include "world/claim.h"
#include "world/combat.h"
#include "world/event.h"
#include "world/gate.h"
#include "world/ledger.h"
#include "world/motion.h"
#include "world/omen.h"
#include "world/order.h"
#include "world/slot.h"
#include "world/spoils.h"
#include "world/stat.h"
#include "world/wake.h"

Actor *unit_make_actor(World *world, Unit *unit) {
    if (!unit->actor) {
        CinderVec facing = unit_facing(world, unit);
        unit->actor = pool_add(&world->pools[POOL_ACTORS]); /* as large as the units' pool */
        world->actors[unit->actor].unit = unit_index(world, unit);
        world->actors[unit->actor].facing = facing;
        stats_refresh(world, unit, stat_bit(STAT_HASTE) | stat_bit(STAT_ATTACK_HASTE));
    }
    return &world->actors[unit->actor];
}

void unit_begin_thinking(World *world, Unit *unit) {
    const CinderUnitDef *def = &unit_type(world, unit)->def;
    int32_t thinks_at = deadline(world, def->on_think ? max_int(def->think_period, 1) : 0);
    unit->thinks_at = thinks_at;
    wake_for_chore(world, unit, thinks_at);
}

/* What a birth and a revival share. */
static void come_alive(World *world, Unit *unit) {
    unit->health = unit->max_health;
    world->now.foes += unit_counts_as_foe(unit);
    if (unit->actor) {
        resources_fill(world, unit);
        wake_actor(world, unit, ticks_from_now(world, 1));
    }
    if (unit->flags & (CINDER_BLOCKS | CINDER_BARRIER)) {
        claim_footprint(world, unit);
    }
    unit_begin_thinking(world, unit);
}

static void tell_listeners(World *world, const Unit *unit, DefId event) {
    if (event_is_heard(world, event)) {
        event_send(
            world, event,
            &(CinderEvent){.unit = unit_handle(world, unit), .point = unit_position(world, unit)});
    }
}

static void announce(World *world, const Unit *unit, DefId event, CueKind cue) {
    unit_cue(world, cue, unit);
    tell_listeners(world, unit, event);
}

Unit *unit_spawn(World *world, const Birth *birth) {
    uint32_t index = pool_add(&world->pools[POOL_UNITS]);
    if (!index) {
        return NULL;
    }
    Unit *unit = &world->units[index];
    const UnitType *type = &world->definitions[birth->type].unit;
    unit->type = birth->type;
    unit->team = (uint8_t)birth->team;
    if (birth->role) {
        unit->flags = UNIT_PERSISTS;
        *birth->role = unit_handle(world, unit);
    }
    unit->buffs_due_at = NEVER;
    unit->chores_due_at = NEVER;
    unit->owner = birth->owner;
    if (!birth->role) {
        unit->leaves_at = deadline(world, birth->lifetime ? birth->lifetime : type->def.lifetime);
    }

    motion_place(world, unit, birth->at);
    stats_refresh(world, unit, ALL_STATS);
    DefId summoned_by = cinder_is_unit(birth->owner) ? world->credit : 0;
    if (type->acts || summoned_by) {
        unit_make_actor(world, unit)->summoned_by = summoned_by;
    }
    if (birth->walks_lane) {
        order_walk_lane(world, unit, birth->lane, 0);
    }
    wake_for_chore(world, unit, unit->leaves_at);
    come_alive(world, unit);
    announce(world, unit, EVENT_SPAWN, CUE_SPAWN);
    if (world->now.omens.running[0] && unit->team == CINDER_ATTACKERS) {
        omen_befall(world, unit);
    }

    if (type->acts) {
        slots_equip(world, unit, type->skills);
    }
    GATE_CALL(world, birth->type, CALLBACK_SPAWN, type->def.on_spawn, unit_handle(world, unit));
    return unit;
}

void unit_revive(World *world, Unit *unit, CinderVec at) {
    unit->flags &= ~(uint32_t)UNIT_DEAD;
    motion_place(world, unit, at);
    stats_refresh(world, unit, ALL_STATS);
    come_alive(world, unit);
    announce(world, unit, EVENT_REVIVAL, CUE_REVIVAL);
    slots_start_passives(world, unit);
}

CinderVec unit_facing(const World *world, const Unit *unit) {
    const CinderVec south = {0, 1};
    const Unit *trunk = unit_trunk(world, unit);
    unit = trunk ? trunk : unit;
    if (unit->actor) {
        return unit_actor(world, unit)->facing;
    }
    return unit->gait == GAIT_WALKING ? cinder_direction(unit_position(world, unit), unit->goal)
                                      : south;
}

static bool lists_word(const char *words, const char *word) {
    size_t length = strlen(word);
    while (words && *words) {
        size_t word_length = strcspn(words, " ");
        if (word_length == length && length > 0 && memcmp(words, word, length) == 0) {
            return true;
        }
        words += word_length + strspn(words + word_length, " ");
    }
    return false;
}

bool unit_has_tag(const World *world, const Unit *unit, const char *tag) {
    FOR_EACH_BUFF(buff, world, unit) {
        if (lists_word(buff_type(world, buff)->def.tags, tag)) {
            return true;
        }
    }
    return lists_word(unit_type(world, unit)->def.tags, tag);
}

void unit_reshape(World *world, Unit *unit, DefId type_id) {
    DefId old_resources[CINDER_MAX_RESOURCES];
    resources_list(unit_type(world, unit), old_resources);
    const UnitType *type = &world->definitions[type_id].unit;
    float share = unit->health / unit->max_health;

    world->now.foes -= unit_counts_as_foe(unit);
    unit->type = type_id;
    if (type->acts) {
        unit_make_actor(world, unit);
    }
    if (unit->actor) {
        resources_carry_over(world, unit, old_resources);
        wake_actor(world, unit, ticks_from_now(world, 1));
    }
    stats_refresh(world, unit, ALL_STATS);
    unit->health = share * unit->max_health;
    world->now.foes += unit_counts_as_foe(unit);
    unit_begin_thinking(world, unit);
    tell_listeners(world, unit, EVENT_TRANSFORM);
}

void unit_transform(World *world, Unit *unit, DefId type_id) {
    unit_reshape(world, unit, type_id);
    slots_equip(world, unit, world->definitions[type_id].unit.skills);
}

void unit_remake(World *world, Unit *unit, DefId type_id) {
    orders_forget(world, unit);
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        slot_equip(world, unit, slot, 0);
        slot_set_cooldown(world, unit, slot, 0);
    }
    buffs_end_all(world, unit, 0);
    unit_transform(world, unit, type_id);
    if (!unit_is_dead(unit)) {
        unit->health = unit->max_health;
        resources_fill(world, unit);
    }
    GATE_CALL(world, type_id, CALLBACK_SPAWN, unit_type(world, unit)->def.on_spawn,
              unit_handle(world, unit));
}

static void depart(World *world, Unit *unit, DefId event, CinderUnit other) {
    world->now.foes -= unit_counts_as_foe(unit);
    unit->flags = (unit->flags | UNIT_DEAD) & ~(uint32_t)UNIT_ON_LANE;
    unit->thinks_at = NEVER;
    orders_forget(world, unit);
    motion_halt(world, unit);
    event_send_departure(world, event,
                         &(CinderEvent){.unit = unit_handle(world, unit),
                                        .other = other,
                                        .point = unit_position(world, unit)});
}

/* The unit at the top of a chain of owners, or far enough up one that is very long. */
static CinderUnit credited(const World *world, CinderUnit killer) {
    const int longest_chain = 64;
    const Unit *unit = unit_find(world, killer);
    for (int i = 0; unit && i < longest_chain; i++) {
        killer = unit_handle(world, unit);
        unit = unit_find(world, unit->owner);
    }
    return killer;
}

void unit_die(World *world, Unit *unit, CinderUnit killer) {
    Cue *cue = unit_cue(world, CUE_DEATH, unit);
    if (cue) {
        cue->to = cinder_add(cue->at, unit_facing(world, unit));
    }
    if (unit->team == CINDER_ATTACKERS) {
        world->now.kills++;
        ledger_count_kill(world, unit);
        spoils_give(world, unit);
    }
    unit->health = 0;
    depart(world, unit, EVENT_DEATH, credited(world, killer));
}

void unit_leak(World *world, Unit *unit) {
    world->now.leaks++;
    unit_cue(world, CUE_LEAK, unit);
    omen_note_leak(world, unit);
    depart(world, unit, EVENT_LEAK, (CinderUnit){0, 0});

    Unit *objective = unit_find_living(world, world->now.objective);
    float amount = unit_type(world, unit)->def.leak_damage;
    if (objective && amount > 0) {
        combat_damage(world, objective,
                      (CinderDamage){.source = unit_handle(world, unit),
                                     .amount = amount,
                                     .flags = CINDER_IGNORES_ARMOUR});
    }
}

void unit_leave(World *world, Unit *unit) {
    depart(world, unit, event_is_heard(world, EVENT_REMOVAL) ? EVENT_REMOVAL : 0,
           (CinderUnit){0, 0});
}

void unit_strip(World *world, Unit *unit) {
    buffs_end_all(world, unit, unit->flags & UNIT_PERSISTS ? CINDER_BUFF_LASTING : 0);
    claims_release(world, unit);
    if (!(unit->flags & UNIT_PERSISTS)) {
        LIST_PUSH(world->departed_units, unit_index(world, unit));
    }
}

void units_free_departed(World *world) {
    for (uint32_t i = 0; i < world->departed_units.count; i++) {
        uint32_t index = world->departed_units.items[i];
        Unit *unit = &world->units[index];
        blocks_drop(world, unit->holdings);
        grid_remove(unit_grid(world, unit), unit);
        if (unit->actor) {
            pool_remove(&world->pools[POOL_ACTORS], unit->actor);
        }
        pool_remove(&world->pools[POOL_UNITS], index);
    }
    world->departed_units.count = 0;
}
