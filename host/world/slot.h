/* The skills in a unit's slots, and whether one can be cast.
 *
 * A refusal is a sentence for the player that lasts until the next; NULL means that there is none.
 */
#ifndef WORLD_SLOT_H
#define WORLD_SLOT_H

#include "base/language.h"
#include "world/unit.h"

static inline const SkillType *skill_type(const World *world, DefId skill) {
    return &world->definitions[skill].skill;
}

/* 0 for an empty slot. */
static inline DefId slot_skill(const World *world, const Unit *unit, CinderSlot slot) {
    return unit->actor ? world->actors[unit->actor].skills[slot] : 0;
}

/* A locked slot holds a skill, which does nothing until the slot is opened. */
static inline bool slot_is_locked(const World *world, const Unit *unit, CinderSlot slot) {
    return unit_is_hero(world, unit) && world->now.growth.locked_slots & 1U << slot;
}

static inline bool is_aimed_at_unit(CinderTargeting targeting) {
    return targeting == CINDER_TARGET_FOE || targeting == CINDER_TARGET_ALLY ||
           targeting == CINDER_TARGET_OWNED;
}

static inline bool needs_no_aim(CinderTargeting targeting) {
    return targeting == CINDER_TARGET_SELF || targeting == CINDER_TARGET_TOGGLE ||
           targeting == CINDER_TARGET_PASSIVE;
}

/* Whether a unit can use it on a foe by itself, from the attack slot. */
static inline bool skill_can_attack(const World *world, DefId skill) {
    CinderTargeting targeting = skill_type(world, skill)->def.targeting;
    return skill && (targeting == CINDER_TARGET_FOE || targeting == CINDER_TARGET_SELF ||
                     targeting == CINDER_TARGET_POINT || targeting == CINDER_TARGET_DIRECTION);
}

/* Whether the player pays gold or wood when this unit casts it. */
static inline bool skill_has_price(const Unit *caster, const SkillType *skill) {
    return (skill->def.gold > 0 || skill->def.wood > 0) && caster->team == CINDER_DEFENDERS;
}

void slot_equip(World *world, Unit *unit, CinderSlot slot, DefId skill);
/* Fills each slot for which `skills` has one. */
void slots_equip(World *world, Unit *unit, const DefId *skills);
void slot_start_passive(World *world, Unit *unit, CinderSlot slot);
void slots_start_passives(World *world, Unit *unit);

/* The buff that a passive or a toggle keeps on its unit, or 0. */
DefId skill_kept_buff(const World *world, DefId id);
/* Whether any skill that the unit can use keeps it. */
bool slots_keep_buff(const World *world, const Unit *unit, DefId buff);

int32_t slot_cooldown_left(const World *world, const Unit *unit, CinderSlot slot);
/* A whole cooldown of the slot's skill, at the unit's haste. */
int32_t slot_cooldown(const World *world, const Unit *unit, CinderSlot slot);
void slot_set_cooldown(World *world, Unit *unit, CinderSlot slot, int32_t ticks);

bool slot_is_toggled_on(const World *world, const Unit *unit, CinderSlot slot);

/* What multiplies the damage of a building's attack. */
float building_power(const World *world, const Unit *building);

/* What a skill would deal from that slot, with the unit's stats. */
float slot_damage(const World *world, const Unit *unit, CinderSlot slot, DefId skill);

/* Why the unit can do nothing at all. */
const char *unit_refusal(const Unit *unit);
/* Why the slot cannot be cast now, at any aim. */
const char *slot_refusal(World *world, const Unit *unit, CinderSlot slot);

/* Why the player cannot pay that much. */
const char *price_refusal(World *world, int32_t gold, int32_t wood);

static inline const char *name_of(const World *world, DefId id) {
    return definition_name(&world->definitions[id]);
}

/* A refusal with something filled in. One with nothing is a plain text in TR_LATER. */
const char *refusal(World *world, Grounds grounds, const char *name);
const char *refusal_of(World *world, GroundsKind kind, DefId definition);
const char *refusal_at(World *world, GroundsKind kind, int32_t number);

/* Copies the latest refusal, or NULL, for the player. */
Grounds refusal_copy(const World *world, char *text, size_t size, const char *reason);
#define REFUSAL_COPY(world, text, reason) refusal_copy((world), (text), sizeof(text), (reason))

#endif
