/* What a bot walks about for while no foe is near: the shop, repairs and wood. */
#include "bots/view.h"

#include "modes/spending.h"
#include "modes/wood.h"

/* How far each walks for a drop. */
#define EXPERT_FETCHES 600.0f
#define NOVICE_FETCHES 120.0f

/* The expert fells trees that stand this near the objective, until it has so much wood. */
#define TIMBER_RANGE 700.0f
#define WOOD_ENOUGH 40

/* The objective's share of health under which each repairs it. A builder needs its wood. */
#define EXPERT_REPAIRS 0.92f
#define BUILDER_REPAIRS 0.6f
#define NOVICE_REPAIRS 0.4f

/* A novice thinks of the shop during one in so many stretches of so many ticks. */
#define NOVICE_SHOPS_ONE_IN 6
#define NOVICE_STRETCH (15 * CINDER_TICKS_PER_SECOND)

static bool wants_to_repair(const BotView *view, const Unit *objective, Command *command) {
    float threshold = view->world->prospects.builds ? BUILDER_REPAIRS : EXPERT_REPAIRS;
    threshold = view->is_expert ? threshold : NOVICE_REPAIRS;
    *command = (Command){.kind = COMMAND_REPAIR};
    return view->world->now.wood > 0 && objective->health < threshold * objective->max_health;
}

static bool has_business(const BotView *view, const Unit *objective, Command *command) {
    int32_t stretch = view->world->now.tick / NOVICE_STRETCH;
    if (!view->is_expert && stretch % NOVICE_SHOPS_ONE_IN != NOVICE_SHOPS_ONE_IN - 1) {
        return false;
    }
    return wants_to_repair(view, objective, command) || bot_wants_to_buy(view, command);
}

bool bot_trade(BotView *view, Command *command) {
    World *world = view->world;
    const Unit *objective = unit_find_living(world, world->now.objective);
    return objective && !spending_place_refusal(world, view->hero) &&
           has_business(view, objective, command);
}

static bool is_calm(const BotView *view) {
    Query foes = foes_near(view, view->at, 0);
    foes.shape = CINDER_EVERYWHERE;
    const Unit *leader = query_best(view->world, &foes, CINDER_FIRST);
    return !view->is_penned && (!leader || !is_within_leash(view, leader));
}

/* Returns whether the hero could get within `reach` of it. */
static bool walk_to(const BotView *view, const Unit *unit, float reach, Command *command) {
    World *world = view->world;
    CinderVec point = reach_nearest(&world->pathfinder.reach, &world->terrain, view->at,
                                    unit_position(world, unit));
    *command = (Command){.kind = COMMAND_MOVE, .aim.point = point};
    return unit_gap(world, unit, point) <= reach;
}

static bool fetch_drop(const BotView *view, Command *command) {
    Query drops = {.at = view->at,
                   .radius = view->is_expert ? EXPERT_FETCHES : NOVICE_FETCHES,
                   .teams = CINDER_NEUTRAL,
                   .type = view->world->wood_drop};
    const Unit *drop = query_best(view->world, &drops, CINDER_NEAREST);
    return drop && walk_to(view, drop, 0, command);
}

static bool fell_timber(const BotView *view, const Unit *objective, Command *command) {
    World *world = view->world;
    if (!view->is_expert || world->now.wood >= WOOD_ENOUGH) {
        return false;
    }
    Query near = {.at = unit_position(world, objective),
                  .radius = TIMBER_RANGE,
                  .teams = CINDER_NEUTRAL,
                  .type = world->timber};
    CinderUnitList trees = query_all(world, &near);
    float least = INFINITY;
    for (uint32_t i = 0; i < trees.count; i++) {
        float gap = unit_gap(world, unit_find(world, trees.units[i]), view->at);
        if (gap < least && !wood_fell_refusal(world, view->hero, trees.units[i])) {
            least = gap;
            *command = (Command){.kind = COMMAND_FELL, .aim.target = trees.units[i]};
        }
    }
    return least < INFINITY;
}

bool bot_run_errand(BotView *view, Command *command) {
    const Unit *objective = unit_find_living(view->world, view->world->now.objective);
    if (!objective || !is_calm(view)) {
        return false;
    }
    if (has_business(view, objective, command) &&
        walk_to(view, objective, OBJECTIVE_REACH, command)) {
        return true;
    }
    return fetch_drop(view, command) || fell_timber(view, objective, command);
}
