#include "world/stat.h"

#include "world/buff.h"
#include "world/cast.h"
#include "world/growth.h"
#include "world/motion.h"
#include "world/resolve.h"
#include "world/wake.h"

#define REGENERATION_PERIOD 6
#define MIN_HASTE 0.05f
#define MAX_HASTE 100.0f

/* All that a stat is worked out from. */
typedef struct Sources {
    const Definition *definitions;
    const UnitType *type;
    const Buff *buffs;
    uint32_t first_buff;
    const World *grown_in; /* NULL unless it is the hero */
    uint32_t plugin;       /* the unit's */
} Sources;

typedef struct Sum {
    float flat, percent, reduction;
} Sum;

static float base_of(const Sources *sources, DefId stat) {
    const UnitType *type = sources->type;
    if (stat < STAT_BUILTIN_END) {
        return type->builtin_bases[stat];
    }
    for (uint32_t i = 0; i < type->declared_base_count; i++) {
        if (type->declared_bases[i].stat == stat) {
            return type->declared_bases[i].value;
        }
    }
    return sources->definitions[stat].stat.def.base;
}

static void add_modifiers(Sum *sum, const BuffType *type, DefId stat, float weight) {
    for (const Modifier *modifier = type->modifiers;
         modifier < type->modifiers + type->modifier_count; modifier++) {
        if (modifier->stat != stat) {
            continue;
        }
        float value = modifier->value * weight;
        if (modifier->operation == CINDER_ADD) {
            sum->flat += value;
        } else if (modifier->operation == CINDER_PERCENT) {
            sum->percent += value;
        } else {
            sum->reduction = max_float(sum->reduction, value);
        }
    }
}

static bool is_strangers(const Sources *sources, const Buff *buff) {
    uint32_t plugin = sources->definitions[buff->type].plugin;
    return plugin != sources->plugin && plugin != GAME_PLUGIN;
}

static bool lowers(const BuffType *type, DefId stat, float weight) {
    Sum sum = {0};
    add_modifiers(&sum, type, stat, weight);
    return sum.flat < 0 || sum.percent < 0 || sum.reduction > 0;
}

/* A stat that is guarded cannot be lowered by another plugin's buff. */
static Sum sum_of(const Sources *sources, DefId stat, bool is_guarded) {
    Sum sum = {.flat = base_of(sources, stat)};
    if (sources->grown_in) {
        sum.flat += growth_from_levels(sources->grown_in, stat) +
                    growth_from_points(sources->grown_in, stat);
    }
    for (uint32_t row = sources->first_buff; row; row = sources->buffs[row].next) {
        const Buff *buff = &sources->buffs[row];
        const BuffType *type = &sources->definitions[buff->type].buff;
        float weight = buff->magnitude * (float)buff->stacks;
        if (!is_guarded || !is_strangers(sources, buff) || !lowers(type, stat, weight)) {
            add_modifiers(&sum, type, stat, weight);
        }
    }
    return sum;
}

static float total_of(Sum sum) {
    float total = sum.flat * (max_float(1 + sum.percent, 0) * max_float(1 - sum.reduction, 0));
    return clamp_float(total, -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER);
}

static float within_limits(DefId stat, float value) {
    switch (stat) {
    case STAT_HEALTH:
        return max_float(value, 1);
    case STAT_SPEED:
        return clamp_float(value, 0, CINDER_MAX_SPEED);
    case STAT_HASTE:
    case STAT_ATTACK_HASTE:
        return clamp_float(value, MIN_HASTE, MAX_HASTE);
    case STAT_RADIUS:
        return clamp_float(value, 0, CINDER_MAX_RADIUS);
    default:
        return value;
    }
}

static float work_out(const Sources *sources, DefId stat) {
    bool is_guarded =
        sources->type->flags & RESOLUTE && (stat == STAT_HEALTH || stat == STAT_HEALTH_REGEN);
    Sum sum = sum_of(sources, stat, is_guarded);
    for (uint32_t i = 0; i < sources->type->conversion_count; i++) {
        const Conversion *conversion = &sources->type->conversions[i];
        if (conversion->to == stat) {
            sum.flat += conversion->rate * total_of(sum_of(sources, conversion->from, is_guarded));
        }
    }
    if (stat == STAT_SPEED && sources->type->flags & CINDER_BOSS) {
        sum.reduction = min_float(sum.reduction, BOSS_MOST_SLOWED);
        float slowest = base_of(sources, stat) * (1 - BOSS_MOST_SLOWED);
        return within_limits(stat, max_float(total_of(sum), slowest));
    }
    return within_limits(stat, total_of(sum));
}

static Sources sources_of(const World *world, const Unit *unit) {
    return (Sources){world->definitions,
                     unit_type(world, unit),
                     world->buffs,
                     unit->buffs,
                     unit_is_hero(world, unit) ? world : NULL,
                     world->definitions[unit->type].plugin};
}

float stat_value(const World *world, const Unit *unit, DefId stat) {
    Sources sources = sources_of(world, unit);
    return work_out(&sources, stat);
}

float stat_base(const World *world, const Unit *unit, DefId stat) {
    Sources sources = sources_of(world, unit);
    return base_of(&sources, stat);
}

float stat_unconverted(const World *world, const Unit *unit, DefId stat) {
    Sources sources = sources_of(world, unit);
    return total_of(sum_of(&sources, stat, false));
}

float stat_when_bare(const Definition *definitions, DefId type, DefId stat) {
    return work_out(&(Sources){.definitions = definitions, .type = &definitions[type].unit}, stat);
}

static void refresh_health(World *world, Unit *unit) {
    float maximum = stat_value(world, unit, STAT_HEALTH);
    if (!unit_is_dead(unit)) {
        unit->health = min_float(unit->health + max_float(maximum - unit->max_health, 0), maximum);
    }
    unit->max_health = maximum;
}

static void refresh_radius(World *world, Unit *unit) {
    unit->radius = stat_value(world, unit, STAT_RADIUS);
    if (unit->radius <= world->widest[unit->team]) {
        return;
    }
    for (uint32_t teams = 1; teams <= CINDER_ANY_TEAM; teams++) {
        if (teams & unit->team) {
            world->widest[teams] = max_float(world->widest[teams], unit->radius);
        }
    }
}

/* What is left of each cooldown stretches or shrinks with the haste that it runs at. */
static void refresh_haste(World *world, Unit *unit, Actor *actor) {
    float attack_haste = stat_value(world, unit, STAT_ATTACK_HASTE);
    float haste = stat_value(world, unit, STAT_HASTE);
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        float stretch =
            slot == CINDER_SLOT_ATTACK ? actor->attack_haste / attack_haste : actor->haste / haste;
        int32_t left = actor->ready_at[slot] - world->now.tick;
        if (left > 0 && stretch != 1) {
            actor->ready_at[slot] =
                ticks_from_now(world, max_int(whole_ticks((float)left * stretch), 1));
        }
    }
    actor->attack_haste = attack_haste;
    actor->haste = haste;
}

static void refresh_actor(World *world, Unit *unit, StatSet changed) {
    Actor *actor = unit_actor(world, unit);
    if (changed & (stat_bit(STAT_HASTE) | stat_bit(STAT_ATTACK_HASTE))) {
        refresh_haste(world, unit, actor);
    }
    const UnitType *type = unit_type(world, unit);
    for (uint32_t i = 0; i < type->resource_count; i++) {
        resource_gain(world, unit, type->resources[i].stat, 0);
    }
    if (unit->flags & CINDER_STUNNED && !(unit->flags & CINDER_UNSTOPPABLE)) {
        cast_break(world, unit);
    }
    wake_actor(world, unit, ticks_from_now(world, 1));
}

void stats_refresh(World *world, Unit *unit, StatSet changed) {
    const UnitType *type = unit_type(world, unit);
    float old_pace = motion_pace(unit);
    unit->flags = (unit->flags & UNIT_CONDITION) | type->flags;
    unit->flags |= unit_is_hero(world, unit) ? world->prospects.unit_flags : 0;
    FOR_EACH_BUFF(buff, world, unit) {
        unit->flags |= buff_type(world, buff)->grants;
    }

    if (type->conversion_count > 0) {
        changed = ALL_STATS;
    }
    if (changed & stat_bit(STAT_HEALTH)) {
        refresh_health(world, unit);
    }
    if (changed & stat_bit(STAT_SPEED)) {
        unit->speed = stat_value(world, unit, STAT_SPEED);
    }
    if (changed & stat_bit(STAT_ARMOUR)) {
        unit->armour = stat_value(world, unit, STAT_ARMOUR);
    }
    if (changed & stat_bit(STAT_RADIUS)) {
        refresh_radius(world, unit);
    }

    if (motion_pace(unit) != old_pace) {
        motion_change_pace(world, unit);
    }
    if (unit->flags & UNIT_REGENERATES) {
        unit->regenerates_at =
            min_int(unit->regenerates_at, ticks_from_now(world, REGENERATION_PERIOD));
        wake_for_chore(world, unit, unit->regenerates_at);
    }
    if (unit->actor) {
        refresh_actor(world, unit, changed);
    }
}

float resource_regeneration(const World *world, const Unit *unit, DefId stat) {
    DefId regen = world->definitions[stat].stat.regen;
    return regen ? stat_value(world, unit, regen) : 0;
}

void stats_regenerate(World *world, Unit *unit) {
    const float seconds = (float)REGENERATION_PERIOD / CINDER_TICKS_PER_SECOND;
    unit->regenerates_at =
        deadline(world, unit->flags & UNIT_REGENERATES ? REGENERATION_PERIOD : 0);

    float health = unit->health + stat_value(world, unit, STAT_HEALTH_REGEN) * seconds;
    unit->health = clamp_float(health, min_float(unit->health, 1), unit->max_health);

    const UnitType *type = unit_type(world, unit);
    for (uint32_t i = 0; i < type->resource_count; i++) {
        DefId stat = type->resources[i].stat;
        resource_gain(world, unit, stat, resource_regeneration(world, unit, stat) * seconds);
    }
}

int32_t resource_place(const World *world, const Unit *unit, DefId stat) {
    const UnitType *type = unit_type(world, unit);
    for (uint32_t i = 0; i < type->resource_count; i++) {
        if (!stat || type->resources[i].stat == stat) {
            return (int32_t)i;
        }
    }
    return NO_RESOURCE;
}

float resource_amount(const World *world, const Unit *unit, DefId stat) {
    int32_t place = resource_place(world, unit, stat);
    return place == NO_RESOURCE ? 0 : world->actors[unit->actor].resources[place];
}

static float resource_limit(const World *world, const Unit *unit, int32_t place) {
    return max_float(stat_value(world, unit, unit_type(world, unit)->resources[place].stat), 0);
}

float resource_most(const World *world, const Unit *unit) {
    return unit_type(world, unit)->resource_count > 0 ? resource_limit(world, unit, 0) : 0;
}

float resource_gain(World *world, Unit *unit, DefId stat, float amount) {
    int32_t place = resource_place(world, unit, stat);
    if (place == NO_RESOURCE) {
        return 0;
    }
    float *held = &world->actors[unit->actor].resources[place];
    float before = *held;
    *held = clamp_float(before + amount, 0, resource_limit(world, unit, place));
    return *held - before;
}

void resources_fill(World *world, Unit *unit) {
    const UnitType *type = unit_type(world, unit);
    for (int32_t i = 0; i < (int32_t)type->resource_count; i++) {
        world->actors[unit->actor].resources[i] =
            type->resources[i].value * resource_limit(world, unit, i);
    }
}

void resources_list(const UnitType *type, DefId *stats) {
    for (int i = 0; i < CINDER_MAX_RESOURCES; i++) {
        stats[i] = type->resources[i].stat;
    }
}

void resources_carry_over(World *world, Unit *unit, const DefId *old_resources) {
    Actor *actor = &world->actors[unit->actor];
    const Actor before = *actor;
    resources_fill(world, unit);
    for (int old_place = 0; old_place < CINDER_MAX_RESOURCES; old_place++) {
        int32_t place = resource_place(world, unit, old_resources[old_place]);
        if (old_resources[old_place] && place != NO_RESOURCE) {
            actor->resources[place] = before.resources[old_place];
        }
    }
}
