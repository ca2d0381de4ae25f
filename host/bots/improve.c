/* What a builder buys with gold: blueprints, upgrades, and its buildings' improvements. */
#include "bots/estate.h"

#include "modes/buildings.h"
#include "modes/skill_book.h"
#include "world/slot.h"

#define NOVICE_IMPROVES_ONE_IN 8
/* With so many buildings for each kind that it knows, it wants a new kind before any more. */
#define BUILDINGS_PER_KIND 2.5f
/* A building that supports is worth improving at its price when it has so many neighbours. */
#define FAIR_NEIGHBOURS 3.0f
/* A passive works all the time and everywhere, so its upgrade is as good as one at half the price.
 */
#define PASSIVE_DEARNESS 0.5f

static uint32_t count_all_but_barriers(const BotView *view) {
    CinderUnitList estate = estate_of(view);
    uint32_t count = 0;
    for (uint32_t i = 0; i < estate.count; i++) {
        count += !(unit_find(view->world, estate.units[i])->flags & CINDER_BARRIER);
    }
    return count;
}

/* The first locked slot that builds, if it is time for it; else NO_SLOT. */
static int32_t blueprint_wanted(const BotView *view) {
    int32_t first = NO_SLOT;
    uint32_t known = 0;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (!slot_builds(view, slot)) {
            continue;
        }
        if (!slot_is_locked(view->world, view->hero, slot)) {
            DefId skill = slot_skill(view->world, view->hero, slot);
            known += !building_bars(view->world, skill_type(view->world, skill)->summons);
        } else if (first == NO_SLOT && book_slot_price(view->world, view->hero, slot).gold > 0) {
            first = (int32_t)slot;
        }
    }
    bool is_time = first != NO_SLOT &&
                   (float)count_all_but_barriers(view) >= (float)known * BUILDINGS_PER_KIND;
    return is_time ? first : NO_SLOT;
}

bool bot_awaits_blueprint(const BotView *view) {
    return blueprint_wanted(view) != NO_SLOT;
}

static uint32_t count_of_type(const World *world, CinderUnitList estate, DefId type) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < estate.count; i++) {
        count += unit_find(world, estate.units[i])->type == type;
    }
    return count;
}

/* Of two branches it takes the one that it has fewer of, since each answers other foes. A tie goes
 * by where the building stands, so that it does not change its mind while it saves up. */
static int32_t choose_branch(const World *world, CinderUnitList estate, const Unit *building) {
    const DefId *forms = unit_type(world, building)->improvements;
    if (!is_on_offer(world, forms[0]) || !is_on_offer(world, forms[1])) {
        return is_on_offer(world, forms[0]) ? 0 : 1;
    }
    uint32_t first = count_of_type(world, estate, forms[0]);
    uint32_t second = count_of_type(world, estate, forms[1]);
    return first == second ? (int32_t)unit_position(world, building).x % 2 : second < first;
}

/* Lower is better. Nothing free counts, since that might lead round in a circle. */
static float dearness(const BotView *view, CinderUnitList estate, const Unit *building,
                      int32_t choice) {
    const World *world = view->world;
    const UnitType *type = unit_type(world, building);
    const CinderImprovement *price = &type->def.improvements[choice];
    float cost = (float)price->gold + (float)price->wood;
    if (!is_on_offer(world, type->improvements[choice]) || cost == 0) {
        return INFINITY;
    }
    if (!building_supports(world, building->type)) {
        return cost;
    }
    int32_t neighbours = neighbours_at(view, estate, unit_position(world, building),
                                       building_range(view, type->improvements[choice]));
    return cost * FAIR_NEIGHBOURS / (float)max_int(neighbours, 1);
}

/* The slot whose upgrade is less dear than `lowest`, and than any other; else NO_SLOT. */
static int32_t cheaper_upgrade(const BotView *view, float lowest) {
    int32_t best = NO_SLOT;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const SkillType *skill = skill_type(view->world, slot_skill(view->world, view->hero, slot));
        float share = skill->def.targeting == CINDER_TARGET_PASSIVE ? PASSIVE_DEARNESS : 1;
        float rank = (float)skill->def.upgrade_price * share;
        if (bot_could_upgrade(view, slot) && rank > 0 && rank < lowest) {
            lowest = rank;
            best = (int32_t)slot;
        }
    }
    return best;
}

/* The expert raises its buildings evenly, and saves up for the next step. */
static bool improve_one(BotView *view, Command *command) {
    World *world = view->world;
    CinderUnitList estate = estate_of(view);
    const Unit *best = NULL;
    float lowest = INFINITY;
    for (uint32_t i = 0; i < estate.count; i++) {
        const Unit *building = building_find(world, estate.units[i]);
        int32_t choice = building ? choose_branch(world, estate, building) : 0;
        float rank = building ? dearness(view, estate, building, choice) : INFINITY;
        rank *= view->is_expert ? 1 : 1 + random_share(&view->random);
        if (rank < lowest) {
            lowest = rank;
            best = building;
            *command =
                (Command){.kind = COMMAND_IMPROVE, .aim.target = estate.units[i], .amount = choice};
        }
    }
    int32_t slot = best ? cheaper_upgrade(view, lowest) : NO_SLOT;
    if (slot != NO_SLOT) {
        *command = (Command){.kind = COMMAND_UPGRADE, .slot = (CinderSlot)slot};
        return !book_upgrade_refusal(world, view->hero, command->slot,
                                     slot_skill(world, view->hero, command->slot));
    }
    return best && !building_improvement_refusal(world, best, command->amount);
}

bool bot_improve(BotView *view, Command *command) {
    if (!view->world->prospects.builds ||
        (!view->is_expert && random_below(&view->random, NOVICE_IMPROVES_ONE_IN) != 0)) {
        return false;
    }
    int32_t slot = blueprint_wanted(view);
    if (slot == NO_SLOT) {
        return improve_one(view, command);
    }
    *command = (Command){.kind = COMMAND_OPEN, .slot = (CinderSlot)slot};
    return !book_open_refusal(view->world, view->hero, command->slot);
}
