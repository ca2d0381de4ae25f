#include "world/slot.h"

#include "base/language.h"
#include "world/buff.h"
#include "world/ledger.h"
#include "world/stat.h"
#include "world/wake.h"

void slot_start_passive(World *world, Unit *unit, CinderSlot slot) {
    DefId id = slot_skill(world, unit, slot);
    const SkillType *skill = skill_type(world, id);
    if (id && skill->def.targeting == CINDER_TARGET_PASSIVE && skill->buff &&
        !slot_is_locked(world, unit, slot) && !world->definitions[id].is_switched_off) {
        DefId outer = ledger_credit(world, ledger_credit_of_cast(world, unit, id));
        buff_apply(world, unit, skill->buff,
                   &(CinderBuffOptions){.source = unit_handle(world, unit), .duration = ENDLESS});
        ledger_credit(world, outer);
    }
}

DefId skill_kept_buff(const World *world, DefId id) {
    const SkillType *skill = skill_type(world, id);
    bool keeps = skill->def.targeting == CINDER_TARGET_PASSIVE ||
                 skill->def.targeting == CINDER_TARGET_TOGGLE;
    return id && keeps ? skill->buff : 0;
}

bool slots_keep_buff(const World *world, const Unit *unit, DefId buff) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        DefId skill = slot_skill(world, unit, slot);
        if (skill_kept_buff(world, skill) == buff && !world->definitions[skill].is_switched_off &&
            !slot_is_locked(world, unit, slot)) {
            return true;
        }
    }
    return false;
}

void slot_equip(World *world, Unit *unit, CinderSlot slot, DefId skill) {
    Actor *actor = unit_make_actor(world, unit);
    DefId old_skill = actor->skills[slot];
    if (skill == old_skill) {
        return;
    }
    actor->skills[slot] = skill;
    wake_actor(world, unit, ticks_from_now(world, 1));
    DefId old_buff = skill_kept_buff(world, old_skill);
    if (old_buff && !slots_keep_buff(world, unit, old_buff)) {
        buff_remove(world, unit, old_buff);
    }
    slot_start_passive(world, unit, slot);
}

void slots_equip(World *world, Unit *unit, const DefId *skills) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (skills[slot]) {
            slot_equip(world, unit, slot, skills[slot]);
        }
    }
}

void slots_start_passives(World *world, Unit *unit) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        slot_start_passive(world, unit, slot);
    }
}

int32_t slot_cooldown_left(const World *world, const Unit *unit, CinderSlot slot) {
    const Actor *actor = unit_actor(world, unit);
    return actor ? ticks_until(world, actor->ready_at[slot]) : 0;
}

int32_t slot_cooldown(const World *world, const Unit *unit, CinderSlot slot) {
    const Actor *actor = &world->actors[unit->actor];
    float haste = slot == CINDER_SLOT_ATTACK ? actor->attack_haste : actor->haste;
    return whole_ticks((float)skill_type(world, actor->skills[slot])->def.cooldown / haste);
}

void slot_set_cooldown(World *world, Unit *unit, CinderSlot slot, int32_t ticks) {
    unit_make_actor(world, unit)->ready_at[slot] = ticks_from_now(world, ticks);
    wake_actor(world, unit, ticks_from_now(world, 1));
}

bool slot_is_toggled_on(const World *world, const Unit *unit, CinderSlot slot) {
    const SkillType *skill = skill_type(world, slot_skill(world, unit, slot));
    return skill->def.targeting == CINDER_TARGET_TOGGLE && buff_find(world, unit, skill->buff);
}

float building_power(const World *world, const Unit *building) {
    const Unit *owner = unit_find(world, building->owner);
    return stat_value(world, building, STAT_POWER) *
           (owner ? stat_value(world, owner, STAT_POWER) : 1);
}

float slot_damage(const World *world, const Unit *unit, CinderSlot slot, DefId skill) {
    const CinderSkillDef *def = &skill_type(world, skill)->def;
    float damage = def->damage;
    if (def->attack_share != 0) {
        damage += def->attack_share * stat_value(world, unit, STAT_ATTACK);
    }
    if (slot != CINDER_SLOT_ATTACK) {
        damage *= stat_value(world, unit, STAT_POWER);
    } else if (unit_is_building(world, unit)) {
        damage *= building_power(world, unit);
    }
    return clamp_float(damage, 0, CINDER_MAX_NUMBER);
}

const char *refusal(World *world, Grounds grounds, const char *name) {
    world->grounds = grounds;
    grounds_word(world->refusal, sizeof world->refusal, grounds, name);
    return world->refusal;
}

const char *refusal_of(World *world, GroundsKind kind, DefId definition) {
    return refusal(world, (Grounds){(uint16_t)kind, definition, 0}, name_of(world, definition));
}

const char *refusal_at(World *world, GroundsKind kind, int32_t number) {
    return refusal(world, (Grounds){(uint16_t)kind, 0, number}, "");
}

Grounds refusal_copy(const World *world, char *text, size_t size, const char *reason) {
    text_copy(text, size, reason);
    return reason == world->refusal ? world->grounds : (Grounds){GROUNDS_PLAIN, 0, 0};
}

const char *unit_refusal(const Unit *unit) {
    if (unit_is_dead(unit)) {
        return TR_LATER("Not while dead");
    }
    return unit->flags & CINDER_STUNNED ? TR_LATER("Not while stunned") : NULL;
}

const char *price_refusal(World *world, int32_t gold, int32_t wood) {
    if (world->now.gold < gold) {
        return refusal_at(world, GROUNDS_LACKS_GOLD, gold);
    }
    return world->now.wood < wood ? refusal_at(world, GROUNDS_LACKS_WOOD, wood) : NULL;
}

static const char *cost_refusal(World *world, const Unit *unit, const SkillType *skill) {
    if (skill_has_price(unit, skill) && price_refusal(world, skill->def.gold, skill->def.wood)) {
        return world->refusal;
    }
    if (skill->def.cost == 0 || resource_amount(world, unit, skill->resource) >= skill->def.cost) {
        return NULL;
    }
    int32_t place = resource_place(world, unit, skill->resource);
    if (place == NO_RESOURCE) {
        return TR_LATER("There is nothing to pay for that with");
    }
    return refusal_of(world, GROUNDS_LACKS_RESOURCE, unit_type(world, unit)->resources[place].stat);
}

static bool is_at_building_limit(const World *world, const Unit *owner, const SkillType *skill) {
    uint32_t sort = world->definitions[skill->summons].unit.flags & CINDER_BARRIER;
    int32_t standing = 0;
    FOR_EACH_ROW(row, &world->pools[POOL_ACTORS]) {
        const Unit *unit = &world->units[world->actors[row].unit];
        standing += unit_is_building(world, unit) && !unit_is_dead(unit) &&
                    (unit->flags & CINDER_BARRIER) == sort &&
                    unit_find(world, unit->owner) == owner;
    }
    return standing >= skill->def.building_limit;
}

const char *slot_refusal(World *world, const Unit *unit, CinderSlot slot) {
    DefId id = slot_skill(world, unit, slot);
    const SkillType *skill = skill_type(world, id);
    if (!id) {
        return TR_LATER("There is no skill in that slot");
    }
    if (slot_is_locked(world, unit, slot)) {
        return refusal_of(world, GROUNDS_LOCKED, id);
    }
    if (world->definitions[id].is_switched_off) {
        return refusal_of(world, GROUNDS_SWITCHED_OFF, id);
    }
    if (skill->def.targeting == CINDER_TARGET_PASSIVE) {
        return TR_LATER("A passive skill works by itself");
    }
    if (unit_refusal(unit)) {
        return unit_refusal(unit);
    }
    if (slot == CINDER_SLOT_ATTACK && unit->flags & CINDER_DISARMED) {
        return TR_LATER("Cannot attack just now");
    }
    if (slot != CINDER_SLOT_ATTACK && unit->flags & CINDER_SILENCED) {
        return TR_LATER("Not while silenced");
    }
    if (slot_is_toggled_on(world, unit, slot)) {
        return NULL;
    }
    if (skill->def.building_limit > 0 && is_at_building_limit(world, unit, skill)) {
        return refusal_at(world, GROUNDS_BUILDING_LIMIT, skill->def.building_limit);
    }
    if (slot_cooldown_left(world, unit, slot) > 0) {
        return refusal_of(world, GROUNDS_NOT_READY, id);
    }
    return cost_refusal(world, unit, skill);
}
