#include "bots/estate.h"

#include "world/slot.h"
#include "world/weather.h"

#define LEAST_RANGE 96.0f /* for one that does not attack */

CinderUnitList estate_of(const BotView *view) {
    Query owned = {
        .shape = CINDER_EVERYWHERE,
        .teams = view->hero->team,
        .owner = unit_handle(view->world, view->hero),
        .with_flags = CINDER_STRUCTURE,
    };
    return query_all(view->world, &owned);
}

bool slot_builds(const BotView *view, CinderSlot slot) {
    DefId id = slot_skill(view->world, view->hero, slot);
    const SkillType *skill = skill_type(view->world, id);
    return is_on_offer(view->world, id) && skill->def.targeting == CINDER_TARGET_SITE &&
           skill->def.hint != CINDER_HINT_NEVER;
}

static const CinderSkillDef *attack_of(const World *world, DefId type) {
    return &skill_type(world, world->definitions[type].unit.skills[CINDER_SLOT_ATTACK])->def;
}

float building_range(const BotView *view, DefId type) {
    float range = weather_range(view->world, view->hero, attack_of(view->world, type)->range);
    bool is_exact = range > 0 && view->world->definitions[type].unit.flags & CINDER_ON_GRID;
    return is_exact ? range : max_float(range, LEAST_RANGE);
}

bool building_hits_fliers(const World *world, DefId type) {
    DefId attack = world->definitions[type].unit.skills[CINDER_SLOT_ATTACK];
    return attack_of(world, type)->damage > 0 && !skill_misses_fliers(world->definitions, attack);
}

bool building_supports(const World *world, DefId type) {
    return attack_of(world, type)->hint == CINDER_HINT_EMPOWER;
}

bool building_bars(const World *world, DefId type) {
    return world->definitions[type].unit.flags & CINDER_BARRIER;
}

int32_t neighbours_at(const BotView *view, CinderUnitList estate, CinderVec at, float range) {
    int32_t count = 0;
    for (uint32_t i = 0; i < estate.count; i++) {
        const Unit *building = unit_find(view->world, estate.units[i]);
        count += !building_supports(view->world, building->type) &&
                 !building_bars(view->world, building->type) &&
                 unit_gap(view->world, building, at) <= range;
    }
    return count;
}
