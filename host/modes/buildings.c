#include "modes/buildings.h"

#include "base/language.h"
#include "world/buff.h"
#include "world/combat.h"
#include "world/slot.h"
#include "world/stat.h"

#define SALE_PERCENT 70
#define MENDED_A_SECOND 0.2f /* of its health */

typedef struct Sale {
    int32_t gold, wood, resource;
} Sale;

Unit *building_find(const World *world, CinderUnit handle) {
    Unit *unit = unit_find_living(world, handle);
    bool is_players =
        unit && unit_is_building(world, unit) && cinder_same_unit(unit->owner, world->now.hero);
    return is_players ? unit : NULL;
}

const char *building_improvement_refusal(World *world, const Unit *building, int32_t choice) {
    const UnitType *type = unit_type(world, building);
    if (choice < 0 || choice >= CINDER_MAX_IMPROVEMENTS || !type->improvements[choice]) {
        return choice == 0 || (choice == 1 && !type->improvements[0])
                   ? refusal_of(world, GROUNDS_FULLY_IMPROVED, building->type)
                   : TR_LATER("There is no such choice");
    }
    const CinderImprovement *price = &type->def.improvements[choice];
    return price_refusal(world, price->gold, price->wood);
}

static int32_t add_prices(int32_t first, int32_t second) {
    return second > INT32_MAX - first ? INT32_MAX : first + second;
}

static const char *improve(World *world, Unit *building, int32_t choice) {
    const char *reason = building_improvement_refusal(world, building, choice);
    if (reason) {
        return reason;
    }
    const UnitType *type = unit_type(world, building);
    const CinderImprovement *price = &type->def.improvements[choice];
    Actor *actor = unit_actor(world, building);
    world_add_gold(world, -price->gold);
    world_add_wood(world, -price->wood);
    actor->gold_spent = add_prices(actor->gold_spent, price->gold);
    actor->wood_spent = add_prices(actor->wood_spent, price->wood);
    unit_transform(world, building, type->improvements[choice]);
    return NULL;
}

static bool has_priority(const World *world, const Unit *building) {
    DefId attack = slot_skill(world, building, CINDER_SLOT_ATTACK);
    return skill_can_attack(world, attack) &&
           !needs_no_aim(skill_type(world, attack)->def.targeting);
}

static const char *prioritise(World *world, Unit *building, int32_t priority) {
    if (priority < 0 || priority >= CINDER_PRIORITY_COUNT) {
        return TR_LATER("There is no such priority");
    }
    if (!has_priority(world, building)) {
        return refusal_of(world, GROUNDS_PICKS_NO_TARGET, building->type);
    }
    unit_actor(world, building)->priority = priority;
    return NULL;
}

static int32_t sale_share(int32_t spent) {
    return (int32_t)((int64_t)spent * SALE_PERCENT / 100);
}

static Sale sale_of(const World *world, const Unit *building) {
    const Actor *actor = unit_actor(world, building);
    const CinderSkillDef *builder = &skill_type(world, actor->built_by)->def;
    return (Sale){
        .gold = sale_share(add_prices(actor->gold_spent, builder->gold)),
        .wood = sale_share(add_prices(actor->wood_spent, builder->wood)),
        .resource = sale_share((int32_t)builder->cost),
    };
}

static void sell(World *world, Unit *hero, Unit *building) {
    Sale sale = sale_of(world, building);
    DefId resource = skill_type(world, unit_actor(world, building)->built_by)->resource;
    world_add_gold(world, sale.gold);
    world_add_wood(world, sale.wood);
    resource_gain(world, hero, resource, (float)sale.resource);
    Cue *collapse = unit_cue(world, CUE_DEATH, building);
    if (collapse) {
        collapse->to = cinder_add(collapse->at, unit_facing(world, building));
    }
    unit_leave(world, building);
}

const char *building_obey(World *world, const Command *command) {
    Unit *hero = unit_find(world, world->now.hero);
    Unit *building = building_find(world, command->aim.target);
    if (!building) {
        return TR_LATER("Choose a building of your own");
    }
    if (command->kind == COMMAND_PRIORITISE) {
        return prioritise(world, building, command->amount);
    }
    if (unit_is_dead(hero)) {
        return unit_refusal(hero);
    }
    if (command->kind == COMMAND_IMPROVE) {
        return improve(world, building, command->amount);
    }
    sell(world, hero, building);
    return NULL;
}

void buildings_mend(World *world) {
    if (world->now.tick % CINDER_TICKS_PER_SECOND != 0) {
        return;
    }
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        Unit *unit = &world->units[index];
        if (unit_is_building(world, unit)) {
            combat_heal(world, unit, unit->max_health * MENDED_A_SECOND);
        }
    }
}

static void view_boons(const World *world, const Unit *building, BoonView *boons) {
    int count = 0;
    FOR_EACH_BUFF(buff, world, building) {
        const CinderBuffDef *def = &buff_type(world, buff)->def;
        if (def->name && !(def->flags & CINDER_BUFF_UNLISTED) && count < MAX_BOON_VIEWS) {
            float weight = clamp_float(buff->magnitude * (float)buff->stacks, -CINDER_MAX_NUMBER,
                                       CINDER_MAX_NUMBER);
            boons[count++] = (BoonView){buff->type, weight, buff->source};
        }
    }
}

void building_view(World *world, const Unit *building, BuildingView *view) {
    Sale sale = sale_of(world, building);
    view->priority = unit_priority(world, building);
    view->has_priority = has_priority(world, building);
    view->power = building_power(world, building);
    view->haste = unit_actor(world, building)->attack_haste;
    view_boons(world, building, view->boons);
    view->sale_gold = sale.gold;
    view->sale_wood = sale.wood;
    view->sale_resource = sale.resource;
    for (int32_t choice = 0; choice < CINDER_MAX_IMPROVEMENTS; choice++) {
        view->grounds[choice] = REFUSAL_COPY(world, view->refusals[choice],
                                             building_improvement_refusal(world, building, choice));
    }
}
