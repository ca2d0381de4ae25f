/* What to build, and where. */
#include "bots/estate.h"

#include "world/aim.h"
#include "world/order.h"

#define EXPERT_SITES 96 /* looked at, for each building */
#define NOVICE_SITES 6
#define LANE_SAMPLES 40 /* over the last LEASH pixels of each lane */
#define MAX_LANES_WEIGHED 8

/* A building that supports counts as so many, and so comes later and more seldom. */
#define SUPPORT_WEIGHT 2
/* What a site gains by being within a supporter's reach. */
#define SUPPORTED 1.3f

/* So many barriers count as one building. */
#define BARRIERS_A_BUILDING 4
/* What a barrier is worth on a guarded road, and for each barrier that it lengthens, in buildings
 * that it supports. */
#define ROADBLOCK_WORTH 3.0f
#define LENGTHENING_WORTH 0.6f
#define NEXT_CELL (1.5f * CINDER_CELL_SIZE)

/* What the way that fliers take is worth beside the road, and how much of it is guarded. */
#define FLIGHT_WORTH 0.5f
#define FLIGHT_STRETCH 400.0f

/* The last stretch of a way that foes come by, and how much it needs guarding. */
typedef struct Route {
    CinderVec points[LANE_SAMPLES];
    bool is_flown;
    float need;
} Route;

typedef struct Survey {
    CinderUnitList estate;
    uint32_t count;
    Route routes[2 * MAX_LANES_WEIGHED];
} Survey;

static uint32_t count_built_by(const World *world, CinderUnitList estate, DefId skill) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < estate.count; i++) {
        count += world->actors[unit_find(world, estate.units[i])->actor].built_by == skill;
    }
    return count;
}

/* The slot whose building it has fewest of, so that it saves up for the dear ones too. */
static int32_t choose_slot(const BotView *view) {
    const World *world = view->world;
    int32_t best = NO_SLOT;
    uint32_t fewest = UINT32_MAX;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (!slot_builds(view, slot) || slot_is_locked(world, view->hero, slot)) {
            continue;
        }
        DefId skill = slot_skill(world, view->hero, slot);
        uint32_t count = count_built_by(world, estate_of(view), skill);
        if (building_bars(world, skill_type(world, skill)->summons)) {
            count = count / BARRIERS_A_BUILDING + 1;
        } else if (building_supports(world, skill_type(world, skill)->summons)) {
            count = count * SUPPORT_WEIGHT + 1;
        }
        if (count < fewest) {
            fewest = count;
            best = (int32_t)slot;
        }
    }
    return best;
}

static CinderVec point_near_end(const Lane *lane, float share, float across) {
    return lane_point(lane, lane->length - share * min_float(lane->length, LEASH), across);
}

/* The share of a route that a building would cover from a site. */
static float coverage(const BotView *view, const Route *route, DefId type, CinderVec site) {
    if (route->is_flown && !building_hits_fliers(view->world, type)) {
        return 0;
    }
    float range = building_range(view, type);
    int32_t covered = 0;
    for (int i = 0; i < LANE_SAMPLES; i++) {
        covered += cinder_distance(route->points[i], site) <= range;
    }
    return (float)covered / LANE_SAMPLES;
}

/* Fliers go straight from a lane's start to its end. A route that is well guarded already needs
 * less, so that none is left open. */
static void survey_route(const BotView *view, Survey *survey, const Lane *lane, bool is_flown) {
    Route *route = &survey->routes[survey->count++];
    route->is_flown = is_flown;
    CinderVec start = lane_point(lane, 0, 0);
    CinderVec end = lane_point(lane, lane->length, 0);
    for (int i = 0; i < LANE_SAMPLES; i++) {
        float share = (float)i / LANE_SAMPLES;
        route->points[i] = is_flown ? cinder_toward(end, start, share * FLIGHT_STRETCH)
                                    : point_near_end(lane, share, 0);
    }
    float guarded = 1;
    for (uint32_t i = 0; i < survey->estate.count; i++) {
        const Unit *building = unit_find(view->world, survey->estate.units[i]);
        guarded += coverage(view, route, building->type, unit_position(view->world, building));
    }
    route->need = (is_flown ? FLIGHT_WORTH : 1) / (guarded * guarded);
}

static void take_survey(const BotView *view, Survey *survey) {
    const Lanes *lanes = &view->world->lanes;
    survey->estate = estate_of(view);
    survey->count = 0;
    for (uint32_t lane = 0; lane < lanes->count && lane < MAX_LANES_WEIGHED; lane++) {
        survey_route(view, survey, &lanes->items[lane], false);
        survey_route(view, survey, &lanes->items[lane], true);
    }
}

static bool is_supported(const BotView *view, CinderUnitList estate, CinderVec at) {
    for (uint32_t i = 0; i < estate.count; i++) {
        const Unit *building = unit_find(view->world, estate.units[i]);
        if (building_supports(view->world, building->type) &&
            unit_gap(view->world, building, at) <= building_range(view, building->type)) {
            return true;
        }
    }
    return false;
}

static bool is_on_road(const World *world, CinderVec at) {
    for (uint32_t i = 0; i < world->lanes.count && i < MAX_LANES_WEIGHED; i++) {
        const Lane *lane = &world->lanes.items[i];
        CinderVec middle = lane_point(lane, lane_nearest(lane, at), 0);
        if (cinder_distance(middle, at) <= lane->spread + CINDER_CELL_SIZE / 2.0f) {
            return true;
        }
    }
    return false;
}

/* A barrier is best where it holds foes under fire, and next best as the end of a line: a block is
 * no harder to go round. */
static float worth_of_barrier(const BotView *view, const Survey *survey, DefId type,
                              CinderVec site) {
    const World *world = view->world;
    int32_t guards = 0;
    int32_t joins = 0;
    for (uint32_t i = 0; i < survey->estate.count; i++) {
        const Unit *building = unit_find(world, survey->estate.units[i]);
        float distance = cinder_distance(unit_position(world, building), site);
        if (building->flags & CINDER_BARRIER) {
            joins += distance <= NEXT_CELL;
        } else if (!building_supports(world, building->type)) {
            guards += distance <= building_range(view, building->type);
        }
    }
    float worth = joins == 1 ? 2 * LENGTHENING_WORTH : LENGTHENING_WORTH / (float)(1 + joins);
    if (guards > 0 && is_on_road(world, site)) {
        worth += ROADBLOCK_WORTH / (float)max_int(joins, 1);
    }
    if (building_supports(world, type)) {
        worth += (float)neighbours_at(view, survey->estate, site, building_range(view, type));
    }
    return worth;
}

static float worth_of_site(const BotView *view, const Survey *survey, DefId type, CinderVec site) {
    if (building_bars(view->world, type)) {
        return worth_of_barrier(view, survey, type, site);
    }
    float range = building_range(view, type);
    float support = is_supported(view, survey->estate, site) ? SUPPORTED : 1;
    if (building_supports(view->world, type)) {
        return (float)(1 + neighbours_at(view, survey->estate, site, range)) / (support * support);
    }
    float worth = 0;
    for (const Route *route = survey->routes; route < survey->routes + survey->count; route++) {
        worth += route->need * coverage(view, route, type, site);
    }
    return worth * support;
}

static CinderVec random_site(BotView *view, float range) {
    const Lanes *lanes = &view->world->lanes;
    const Lane *lane = &lanes->items[random_below(&view->random, lanes->count)];
    float share = random_share(&view->random);
    float across = random_between(&view->random, -range, range);
    return terrain_clamp(&view->world->terrain, point_near_end(lane, share, across));
}

/* What is on the grid is meant to stand together, so half of its sites are beside a building. */
static CinderVec site_for(BotView *view, CinderUnitList estate, DefId type) {
    const World *world = view->world;
    if (!(world->definitions[type].unit.flags & CINDER_ON_GRID)) {
        return random_site(view, building_range(view, type));
    }
    if (estate.count == 0 || random_below(&view->random, 2) == 0) {
        return cinder_cell_middle(random_site(view, building_range(view, type)));
    }
    const Unit *building =
        unit_find(world, estate.units[random_below(&view->random, estate.count)]);
    Cell cell = cell_under(unit_position(world, building));
    cell.x += (int32_t)random_below(&view->random, 3) - 1;
    cell.y += (int32_t)random_below(&view->random, 3) - 1;
    return cell_centre(cell);
}

static bool can_get_near(const BotView *view, CinderVec site, float range) {
    World *world = view->world;
    CinderVec nearest = reach_nearest(&world->pathfinder.reach, &world->terrain, view->at, site);
    return cinder_distance(nearest, site) <= range;
}

bool bot_build(BotView *view, Command *command) {
    World *world = view->world;
    int32_t chosen = choose_slot(view);
    CinderSlot slot = (CinderSlot)chosen;
    if (chosen == NO_SLOT || world->lanes.count == 0 || view->is_penned ||
        aim_any_refusal(world, view->hero, slot) || bot_awaits_blueprint(view)) {
        return false;
    }
    const SkillType *skill = skill_type(world, slot_skill(world, view->hero, slot));
    Survey survey;
    take_survey(view, &survey);
    float best = 0;
    for (int i = 0; i < (view->is_expert ? EXPERT_SITES : NOVICE_SITES); i++) {
        CinderAim aim = {.point = site_for(view, survey.estate, skill->summons)};
        if (order_cast_refusal(world, view->hero, slot, aim)) {
            continue;
        }
        float worth = worth_of_site(view, &survey, skill->summons, aim.point);
        if (worth > best && can_get_near(view, aim.point, skill->def.range)) {
            best = worth;
            *command = (Command){.kind = COMMAND_CAST, .slot = slot, .aim = aim};
        }
    }
    return best > 0;
}
