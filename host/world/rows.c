#include "world/rows.h"

#include <cinder/motion.h>

_Static_assert(sizeof(Unit) == 128 && offsetof(Unit, speed) == 64, "a Unit fills two cache lines");

static const Field unit_fields[] = {
    FIELD(Unit, generation, FIELD_BITS, 0),
    FIELD(Unit, flags, FIELD_BITS, 0),
    FIELD(Unit, type, FIELD_DEF, 0),
    FIELD(Unit, team, FIELD_BYTE, 0),
    FIELD(Unit, gait, FIELD_BYTE, 0),
    FIELD(Unit, health, FIELD_FLOAT, 0),
    FIELD(Unit, armour, FIELD_FLOAT, 0),
    FIELD(Unit, radius, FIELD_FLOAT, 0),
    FIELD(Unit, buffs, FIELD_BITS, 0),
    FIELD(Unit, motion.origin_x, FIELD_BITS, 0),
    FIELD(Unit, motion.origin_y, FIELD_BITS, 0),
    FIELD(Unit, motion.velocity_x, FIELD_BITS, 0),
    FIELD(Unit, motion.velocity_y, FIELD_BITS, 0),
    FIELD(Unit, arrives_at, FIELD_INT, NEVER),
    FIELD(Unit, buffs_due_at, FIELD_DERIVED, 0),
    FIELD(Unit, chores_due_at, FIELD_DERIVED, 0),
    FIELD(Unit, refile_at, FIELD_DERIVED, 0),
    FIELD(Unit, grid_slot, FIELD_DERIVED, 0),
    FIELD(Unit, speed, FIELD_FLOAT, 0),
    FIELD(Unit, max_health, FIELD_FLOAT, 0),
    FIELD(Unit, goal, FIELD_VEC, 0),
    FIELD(Unit, actor, FIELD_BITS, 0),
    FIELD(Unit, owner, FIELD_UNIT, 0),
    FIELD(Unit, lane, FIELD_INT, CINDER_NO_LANE),
    FIELD(Unit, waypoint, FIELD_INT, 0),
    FIELD(Unit, across, FIELD_FLOAT, 0),
    FIELD(Unit, leapt_at, FIELD_INT, 0),
    FIELD(Unit, leaves_at, FIELD_INT, NEVER),
    FIELD(Unit, thinks_at, FIELD_INT, NEVER),
    FIELD(Unit, regenerates_at, FIELD_INT, NEVER),
    FIELD(Unit, holdings, FIELD_BITS, 0),
    FIELD(Unit, claims, FIELD_BITS, 0),
};

static const Field alarm_fields[] = {
    {.name = "alarm", .type = FIELD_DERIVED, .size = sizeof(uint8_t)},
};

static const Field actor_fields[] = {
    FIELD(Actor, generation, FIELD_BITS, 0),
    FIELD(Actor, unit, FIELD_BITS, 0),
    FIELD(Actor, acts_at, FIELD_INT, NEVER),
    FIELD(Actor, facing, FIELD_VEC, 0),
    FIELD(Actor, skills, FIELD_DEF, 0),
    FIELD(Actor, ready_at, FIELD_INT, 0),
    FIELD(Actor, attack_haste, FIELD_FLOAT, 1),
    FIELD(Actor, haste, FIELD_FLOAT, 1),
    FIELD(Actor, resources, FIELD_FLOAT, 0),
    FIELD(Actor, order, FIELD_BYTE, 0),
    FIELD(Actor, phase, FIELD_BYTE, 0),
    FIELD(Actor, cast_skill, FIELD_DEF, 0),
    FIELD(Actor, order_target, FIELD_UNIT, 0),
    FIELD(Actor, order_point, FIELD_VEC, 0),
    FIELD(Actor, order_distance, FIELD_FLOAT, 0),
    FIELD(Actor, queued_slot, FIELD_INT, NO_SLOT),
    FIELD(Actor, queued_aim.target, FIELD_UNIT, 0),
    FIELD(Actor, queued_aim.point, FIELD_VEC, 0),
    FIELD(Actor, queued_aim.end, FIELD_VEC, 0),
    FIELD(Actor, cast_slot, FIELD_INT, 0),
    FIELD(Actor, cast_aim.target, FIELD_UNIT, 0),
    FIELD(Actor, cast_aim.point, FIELD_VEC, 0),
    FIELD(Actor, cast_aim.end, FIELD_VEC, 0),
    FIELD(Actor, cast_damage, FIELD_FLOAT, 0),
    FIELD(Actor, phase_began_at, FIELD_INT, 0),
    FIELD(Actor, phase_ends_at, FIELD_INT, 0),
    FIELD(Actor, yields_at, FIELD_INT, 0),
    FIELD(Actor, steadies_at, FIELD_INT, 0),
    FIELD(Actor, barred_at, FIELD_INT, NEVER),
    FIELD(Actor, parent, FIELD_UNIT, 0),
    FIELD(Actor, offset, FIELD_VEC, 0),
    FIELD(Actor, priority, FIELD_INT, CINDER_PRIORITY_COUNT),
    FIELD(Actor, summoned_by, FIELD_DEF, 0),
    FIELD(Actor, built_by, FIELD_DEF, 0),
    FIELD(Actor, gold_spent, FIELD_INT, 0),
    FIELD(Actor, wood_spent, FIELD_INT, 0),
};

static const Field buff_fields[] = {
    FIELD(Buff, generation, FIELD_BITS, 0),   FIELD(Buff, next, FIELD_BITS, 0),
    FIELD(Buff, type, FIELD_DEF, 0),          FIELD(Buff, credit, FIELD_DEF, 0),
    FIELD(Buff, stacks, FIELD_INT, 0),        FIELD(Buff, ends_at, FIELD_INT, NEVER),
    FIELD(Buff, pulses_at, FIELD_INT, NEVER), FIELD(Buff, magnitude, FIELD_FLOAT, 1),
    FIELD(Buff, amount, FIELD_FLOAT, 0),      FIELD(Buff, source, FIELD_UNIT, 0),
    FIELD(Buff, holdings, FIELD_BITS, 0),
};

static const Field effect_fields[] = {
    FIELD(Effect, generation, FIELD_BITS, 0), FIELD(Effect, type, FIELD_DEF, 0),
    FIELD(Effect, credit, FIELD_DEF, 0),      FIELD(Effect, team, FIELD_BYTE, 0),
    FIELD(Effect, ended, FIELD_BOOL, 0),      FIELD(Effect, owner, FIELD_UNIT, 0),
    FIELD(Effect, target, FIELD_UNIT, 0),     FIELD(Effect, at, FIELD_VEC, 0),
    FIELD(Effect, velocity, FIELD_VEC, 0),    FIELD(Effect, radius, FIELD_FLOAT, 0),
    FIELD(Effect, damage, FIELD_FLOAT, 0),    FIELD(Effect, distance_left, FIELD_FLOAT, 0),
    FIELD(Effect, starts_at, FIELD_INT, 0),   FIELD(Effect, pulses_at, FIELD_INT, NEVER),
    FIELD(Effect, ends_at, FIELD_INT, NEVER), FIELD(Effect, victims, FIELD_BITS, 0),
    FIELD(Effect, holdings, FIELD_BITS, 0),
};

static const Field victim_fields[] = {
    FIELD(Victim, generation, FIELD_BITS, 0),
    FIELD(Victim, next, FIELD_BITS, 0),
    FIELD(Victim, unit, FIELD_UNIT, 0),
};

static const Field claim_fields[] = {
    FIELD(Claim, generation, FIELD_BITS, 0), FIELD(Claim, next, FIELD_BITS, 0),
    FIELD(Claim, cell, FIELD_BITS, 0),       FIELD(Claim, opens, FIELD_BYTE, 0),
    FIELD(Claim, closes, FIELD_BYTE, 0),
};

static const Field holding_fields[] = {
    FIELD(Holding, generation, FIELD_BITS, 0),
    FIELD(Holding, next, FIELD_BITS, 0),
    FIELD(Holding, type, FIELD_DEF, 0),
    FIELD(Holding, block, FIELD_BITS, 0),
};

static const Field timer_fields[] = {
    FIELD(Timer, generation, FIELD_BITS, 0),      FIELD(Timer, due_at, FIELD_INT, 0),
    FIELD(Timer, sequence, FIELD_WIDE, 0),        FIELD(Timer, type, FIELD_DEF, 0),
    FIELD(Timer, credit, FIELD_DEF, 0),           FIELD(Timer, payload.unit, FIELD_UNIT, 0),
    FIELD(Timer, payload.other, FIELD_UNIT, 0),   FIELD(Timer, payload.point, FIELD_VEC, 0),
    FIELD(Timer, payload.amount, FIELD_FLOAT, 0),
};

static const Field block_header_fields[] = {
    FIELD(BlockHeader, generation, FIELD_BITS, 0),
};

static const Field globals_fields[] = {
    FIELD(Globals, tick, FIELD_INT, 0),
    FIELD(Globals, effects_ran_at, FIELD_INT, 0),
    FIELD(Globals, random.state, FIELD_WIDE, 0),
    FIELD(Globals, difficulty, FIELD_INT, 0),
    FIELD(Globals, gold, FIELD_INT, 0),
    FIELD(Globals, wood, FIELD_INT, 0),
    FIELD(Globals, dash_ready_at, FIELD_INT, 0),
    FIELD(Globals, growth.level, FIELD_INT, 1),
    FIELD(Globals, growth.points, FIELD_INT, 0),
    FIELD(Globals, growth.xp, FIELD_INT, 0),
    FIELD(Globals, growth.locked_slots, FIELD_BITS, 0),
    FIELD(Globals, growth.trained, FIELD_DEF, 0),
    FIELD(Globals, growth.ranks, FIELD_INT, 0),
    FIELD(Globals, growth.categories, FIELD_DEF, 0),
    FIELD(Globals, growth.bases, FIELD_DEF, 0),
    FIELD(Globals, growth.forms, FIELD_DEF, 0),
    FIELD(Globals, growth.gear, FIELD_DEF, 0),
    FIELD(Globals, growth.gear_buffs, FIELD_DEF, 0),
    FIELD(Globals, growth.potions, FIELD_DEF, 0),
    FIELD(Globals, growth.potion_counts, FIELD_INT, 0),
    FIELD(Globals, growth.drinkable_at, FIELD_INT, 0),
    FIELD(Globals, growth.bounty_since_drop, FIELD_INT, 0),
    FIELD(Globals, growth.swing_began_at, FIELD_INT, NEVER),
    FIELD(Globals, omens.taken, FIELD_DEF, 0),
    FIELD(Globals, omens.paid, FIELD_INT, 0),
    FIELD(Globals, omens.latest_wave, FIELD_INT, 0),
    FIELD(Globals, omens.running, FIELD_DEF, 0),
    FIELD(Globals, omens.waves, FIELD_INT, 0),
    FIELD(Globals, omens.lost, FIELD_BOOL, 0),
    FIELD(Globals, omens.won, FIELD_DEF, 0),
    FIELD(Globals, omens.boons, FIELD_DEF, 0),
    FIELD(Globals, omens.wins, FIELD_INT, 0),
    FIELD(Globals, ledger.skills, FIELD_DEF, 0),
    FIELD(Globals, ledger.casts, FIELD_INT, 0),
    FIELD(Globals, ledger.damage, FIELD_FLOAT, 0),
    FIELD(Globals, ledger.conduct.margin, FIELD_FLOAT, 0),
    FIELD(Globals, ledger.conduct.wounds, FIELD_FLOAT, 0),
    FIELD(Globals, ledger.conduct.longest_calm, FIELD_INT, 0),
    FIELD(Globals, ledger.conduct.longest_lull, FIELD_INT, 0),
    FIELD(Globals, ledger.calm, FIELD_INT, 0),
    FIELD(Globals, ledger.lull, FIELD_INT, 0),
    FIELD(Globals, hero, FIELD_UNIT, 0),
    FIELD(Globals, objective, FIELD_UNIT, 0),
    FIELD(Globals, foes, FIELD_INT, 0),
    FIELD(Globals, holdings, FIELD_BITS, 0),
    FIELD(Globals, timers_set, FIELD_WIDE, 0),
    FIELD(Globals, casts, FIELD_WIDE, 0),
    FIELD(Globals, hits, FIELD_WIDE, 0),
    FIELD(Globals, kills, FIELD_WIDE, 0),
    FIELD(Globals, leaks, FIELD_WIDE, 0),
};

static const Layout unit_layout = LAYOUT(Unit, unit_fields);
static const Layout alarm_layout = LAYOUT(uint8_t, alarm_fields);
static const Layout actor_layout = LAYOUT(Actor, actor_fields);
static const Layout buff_layout = LAYOUT(Buff, buff_fields);
static const Layout effect_layout = LAYOUT(Effect, effect_fields);
static const Layout victim_layout = LAYOUT(Victim, victim_fields);
static const Layout claim_layout = LAYOUT(Claim, claim_fields);
static const Layout holding_layout = LAYOUT(Holding, holding_fields);
static const Layout timer_layout = LAYOUT(Timer, timer_fields);

const Layout block_header_layout = LAYOUT(BlockHeader, block_header_fields);
const Layout globals_layout = LAYOUT(Globals, globals_fields);

const PoolShape pool_shapes[POOL_COUNT] = {
    [POOL_UNITS] = {"units", MAX_UNITS, 2, {&unit_layout, &alarm_layout}},
    [POOL_ACTORS] = {"actors", MAX_UNITS, 1, {&actor_layout}},
    [POOL_BUFFS] = {"buffs", MAX_BUFFS, 1, {&buff_layout}},
    [POOL_EFFECTS] = {"effects", MAX_EFFECTS, 1, {&effect_layout}},
    [POOL_VICTIMS] = {"victims", MAX_VICTIMS, 1, {&victim_layout}},
    [POOL_CLAIMS] = {"claims", MAX_CLAIMS, 1, {&claim_layout}},
    [POOL_HOLDINGS] = {"holdings", MAX_HOLDINGS, 1, {&holding_layout}},
    [POOL_TIMERS] = {"timers", MAX_TIMERS, 1, {&timer_layout}},
};
