/* What must hold of the state between ticks. It may be anything, so no row is read until its number
 * has been checked. */
#include "world/checkpoint/checkpoint.h"

#include <string.h>

#include "world/unit.h"

/* Far beyond any real value, and far below any that could overflow. */
#define LARGEST_FLOAT 1e12f
#define LATEST_DEADLINE (LAST_TICK + 4 * CINDER_MAX_TICKS)

typedef struct Audit {
    const World *world;
    bool *linked[POOL_COUNT]; /* by row: whether something has led to it yet */
    bool **linked_blocks;     /* likewise, by DefId */
    const char *wrong;        /* the first thing that was */
} Audit;

static bool holds(Audit *audit, bool condition, const char *otherwise) {
    if (!condition && !audit->wrong) {
        audit->wrong = otherwise;
    }
    return !audit->wrong;
}

static bool is_tick_field(const Field *field) {
    size_t length = strlen(field->name);
    return field->type == FIELD_INT && length > 3 && strcmp(field->name + length - 3, "_at") == 0;
}

static void check_field(Audit *audit, const Pool *pool, const Field *field) {
    bool holds_ticks = is_tick_field(field);
    if (!holds_ticks && field->type != FIELD_FLOAT && field->type != FIELD_VEC) {
        return;
    }
    FOR_EACH_ROW(row, pool) {
        const void *values = (const char *)pool_row(pool, 0, row) + field->offset;
        for (size_t i = 0; i < field->size / sizeof(float); i++) {
            if (holds_ticks) {
                int32_t tick = ((const int32_t *)values)[i];
                holds(audit, tick == NEVER || (tick >= 0 && tick <= LATEST_DEADLINE),
                      "a tick is out of range");
            } else {
                holds(audit, fabsf(((const float *)values)[i]) <= LARGEST_FLOAT,
                      "a number is out of range");
            }
        }
    }
}

/* Returns a mark for each row, set for those that are free. */
static bool *check_pool(Audit *audit, const Pool *pool) {
    bool *marks = memory_new(pool->end, sizeof(bool));
    const uint32_t *free_rows = pool->free_rows.start;
    for (uint32_t i = 0; i < pool->free_count; i++) {
        uint32_t row = free_rows[i];
        if (holds(audit, row > 0 && row < pool->end && !marks[row],
                  "a list of free rows is broken")) {
            marks[row] = true;
        }
    }
    const Layout *layout = pool->shape.layouts[0];
    for (uint32_t row = 1; row < pool->end; row++) {
        holds(audit, marks[row] != is_in_use(pool_generation(pool, row)),
              "a list of free rows is broken");
    }
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        check_field(audit, pool, field);
    }
    return marks;
}

static bool link_row(Audit *audit, const Pool *pool, bool *linked, uint32_t row) {
    if (!holds(audit, row > 0 && row < pool->end && !linked[row], "a link leads nowhere")) {
        return false;
    }
    linked[row] = true;
    return true;
}

/* Whether a link leads on to a row that is in use, and that nothing else has led to. */
static bool leads_on(Audit *audit, PoolId pool, uint32_t row) {
    return row != 0 && link_row(audit, &audit->world->pools[pool], audit->linked[pool], row);
}

static bool check_definition(Audit *audit, DefId id, CinderDefKind kind) {
    const World *world = audit->world;
    return holds(
        audit,
        id == 0 || (id < world->registry->definitions.count && world->definitions[id].kind == kind),
        "a definition is of the wrong kind");
}

static void check_team(Audit *audit, uint32_t team) {
    holds(audit, team == CINDER_DEFENDERS || team == CINDER_ATTACKERS || team == CINDER_NEUTRAL,
          "a team is unknown");
}

static void check_holdings(Audit *audit, uint32_t first) {
    const World *world = audit->world;
    for (uint32_t row = first; leads_on(audit, POOL_HOLDINGS, row);
         row = world->holdings[row].next) {
        const Holding *holding = &world->holdings[row];
        if (check_definition(audit, holding->type, CINDER_DEF_STATE) && holding->type &&
            holds(audit, world->blocks[holding->type], "a state block is missing")) {
            link_row(audit, world->blocks[holding->type], audit->linked_blocks[holding->type],
                     holding->block);
        }
    }
}

static void check_actor(Audit *audit, const Unit *unit, const Actor *actor) {
    holds(audit, actor->unit == unit_index(audit->world, unit), "an actor is another unit's");
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        check_definition(audit, actor->skills[slot], CINDER_DEF_SKILL);
    }
    check_definition(audit, actor->cast_skill, CINDER_DEF_SKILL);
    check_definition(audit, actor->built_by, CINDER_DEF_SKILL);
    holds(audit,
          actor->priority >= 0 && actor->priority <= CINDER_PRIORITY_COUNT &&
              actor->gold_spent >= 0 && actor->wood_spent >= 0,
          "a building makes no sense");
    holds(audit, actor->order <= ORDER_SKIRT && actor->phase <= CAST_RECOVERY,
          "an order is unknown");
    holds(audit,
          actor->queued_slot >= NO_SLOT && actor->queued_slot < CINDER_SLOT_COUNT &&
              actor->cast_slot >= 0 && actor->cast_slot < CINDER_SLOT_COUNT,
          "a slot is unknown");
    holds(audit, actor->haste > 0 && actor->attack_haste > 0 && actor->cast_damage >= 0,
          "a number is out of range");
    holds(audit, is_sane_vec(actor->queued_aim.point) && is_sane_vec(actor->cast_aim.point),
          "an aim is out of range");
    holds(audit, actor->barred_at >= 0, "a tick is out of range");
}

static bool is_on_map(const World *world, CinderVec at) {
    const float rounding = 1;
    return cinder_distance(at, terrain_clamp(&world->terrain, at)) <= rounding;
}

static void check_course(Audit *audit, const Unit *unit) {
    const World *world = audit->world;
    holds(audit, unit->gait <= GAIT_CARRIED, "a gait is unknown");
    holds(audit, is_on_map(world, unit_position(world, unit)) && is_on_map(world, unit->goal),
          "a unit is off the map");
    if (unit->lane == CINDER_NO_LANE) {
        holds(audit, !(unit->flags & UNIT_ON_LANE), "a unit is on no lane");
    } else if (holds(audit, (uint32_t)unit->lane < world->lanes.count, "a unit is on no lane")) {
        holds(audit, unit->waypoint > 0 && unit->waypoint < world->lanes.items[unit->lane].count,
              "a unit is past its lane");
    }
}

static void check_unit(Audit *audit, const Unit *unit) {
    const World *world = audit->world;
    CinderUnit handle = unit_handle(world, unit);
    bool has_role =
        cinder_same_unit(handle, world->now.hero) || cinder_same_unit(handle, world->now.objective);
    holds(audit, has_role == !!(unit->flags & UNIT_PERSISTS) && (has_role || !unit_is_dead(unit)),
          "a unit should have gone");
    holds(audit, unit->max_health >= 1 && unit->health >= 0 && unit->health <= unit->max_health,
          "a unit's health is out of range");
    check_definition(audit, unit->type, CINDER_DEF_UNIT);
    check_team(audit, unit->team);
    check_course(audit, unit);
    check_holdings(audit, unit->holdings);
    if (leads_on(audit, POOL_ACTORS, unit->actor)) {
        check_actor(audit, unit, &world->actors[unit->actor]);
    }

    uint32_t worn = 0;
    for (uint32_t row = unit->buffs; leads_on(audit, POOL_BUFFS, row);
         row = world->buffs[row].next) {
        const Buff *buff = &world->buffs[row];
        holds(audit, ++worn <= CINDER_MAX_BUFFS && buff->stacks > 0 && buff->stacks <= MAX_STACKS,
              "a unit has too many buffs");
        check_definition(audit, buff->type, CINDER_DEF_BUFF);
        check_holdings(audit, buff->holdings);
    }
    for (uint32_t row = unit->claims; leads_on(audit, POOL_CLAIMS, row);
         row = world->claims[row].next) {
        holds(audit,
              world->claims[row].cell < (uint32_t)(world->terrain.width * world->terrain.height),
              "a change to the ground is off the map");
    }
}

static void check_effect(Audit *audit, const Effect *effect) {
    holds(audit, !effect->ended && effect->starts_at != NEVER, "an effect should have gone");
    check_definition(audit, effect->type, CINDER_DEF_EFFECT);
    check_team(audit, effect->team);
    check_holdings(audit, effect->holdings);
    uint32_t row = effect->victims;
    while (leads_on(audit, POOL_VICTIMS, row)) {
        row = audit->world->victims[row].next;
    }
}

static void check_definitions(Audit *audit, const DefId *ids, size_t count, CinderDefKind kind) {
    for (size_t i = 0; i < count; i++) {
        check_definition(audit, ids[i], kind);
    }
}

static void check_counts(Audit *audit, const int32_t *counts, size_t count, int32_t most) {
    for (size_t i = 0; i < count; i++) {
        holds(audit, counts[i] >= 0 && counts[i] <= most, "the hero's growth is out of range");
    }
}

static void check_growth(Audit *audit, const Growth *growth) {
    const int32_t most = (int32_t)CINDER_MAX_NUMBER;
    holds(audit, growth->level >= 1 && growth->level <= MAX_LEVEL, "the level is out of range");
    holds(audit, growth->swing_began_at >= 0, "a tick is out of range");
    check_counts(audit, &growth->xp, 1, most);
    check_counts(audit, &growth->points, 1, most);
    check_counts(audit, &growth->bounty_since_drop, 1, most);
    check_counts(audit, growth->ranks, CINDER_MAX_GAINS, MAX_LEVEL);
    check_counts(audit, growth->potion_counts, CINDER_BELT_PLACES, CINDER_MAX_CARRIED);
    check_counts(audit, growth->drinkable_at, CINDER_BELT_PLACES, LATEST_DEADLINE);
    check_definitions(audit, growth->trained, CINDER_MAX_GAINS, CINDER_DEF_STAT);
    check_definitions(audit, growth->categories, CINDER_SLOT_COUNT, CINDER_DEF_CATEGORY);
    check_definitions(audit, growth->bases, COUNT_OF(growth->bases), CINDER_DEF_SKILL);
    check_definitions(audit, growth->forms, COUNT_OF(growth->forms), CINDER_DEF_SKILL);
    check_definitions(audit, growth->gear, GEAR_PLACES, CINDER_DEF_ITEM);
    check_definitions(audit, growth->gear_buffs, GEAR_PLACES, CINDER_DEF_BUFF);
    check_definitions(audit, growth->potions, CINDER_BELT_PLACES, CINDER_DEF_ITEM);
}

static void check_omens(Audit *audit, const Omens *omens) {
    check_counts(audit, &omens->paid, 1, (int32_t)CINDER_MAX_NUMBER);
    check_counts(audit, omens->wins, MAX_OMENS, MAX_DARE_WINS);
    check_definition(audit, omens->taken, CINDER_DEF_OMEN);
    check_definitions(audit, omens->running, MAX_RUNNING_OMENS, CINDER_DEF_OMEN);
    check_definitions(audit, omens->won, MAX_OMENS, CINDER_DEF_OMEN);
    check_definitions(audit, omens->boons, MAX_OMENS, CINDER_DEF_BUFF);
}

static void check_globals(Audit *audit) {
    const Globals *now = &audit->world->now;
    holds(audit, now->tick >= 0 && now->tick <= LAST_TICK && now->effects_ran_at == now->tick,
          "the tick is out of range");
    holds(audit, now->difficulty >= 0 && now->difficulty < CINDER_DIFFICULTY_COUNT,
          "the difficulty is unknown");
    holds(audit, now->gold >= 0 && now->wood >= 0, "the gold or the wood is out of range");
    check_growth(audit, &now->growth);
    check_omens(audit, &now->omens);
    check_holdings(audit, now->holdings);
}

static void check_rows(Audit *audit) {
    const World *world = audit->world;
    check_globals(audit);
    FOR_EACH_ROW(row, &world->pools[POOL_UNITS]) {
        audit->linked[POOL_UNITS][row] = true;
        check_unit(audit, &world->units[row]);
    }
    FOR_EACH_ROW(row, &world->pools[POOL_EFFECTS]) {
        audit->linked[POOL_EFFECTS][row] = true;
        check_effect(audit, &world->effects[row]);
    }
    FOR_EACH_ROW(row, &world->pools[POOL_TIMERS]) {
        audit->linked[POOL_TIMERS][row] = true;
        check_definition(audit, world->timers[row].type, CINDER_DEF_EVENT);
    }
}

/* Frees the marks. */
static void check_all_were_linked(Audit *audit, const Pool *pool, bool *linked) {
    holds(audit, !memchr(linked + 1, false, pool->end - 1), "a row belongs to nothing");
    free(linked);
}

bool world_check(const World *world, Error *error) {
    uint32_t definition_count = world->registry->definitions.count;
    Audit audit = {.world = world, .linked_blocks = memory_new(definition_count, sizeof(bool *))};
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        audit.linked[pool] = check_pool(&audit, &world->pools[pool]);
    }
    for (uint32_t id = 0; id < definition_count; id++) {
        audit.linked_blocks[id] = world->blocks[id] ? check_pool(&audit, world->blocks[id]) : NULL;
    }
    check_rows(&audit);
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        check_all_were_linked(&audit, &world->pools[pool], audit.linked[pool]);
    }
    for (uint32_t id = 0; id < definition_count; id++) {
        if (audit.linked_blocks[id]) {
            check_all_were_linked(&audit, world->blocks[id], audit.linked_blocks[id]);
        }
    }
    free(audit.linked_blocks);
    return !audit.wrong || fail(error, "%s", audit.wrong);
}
