/* What to build, and where. */
#include "bots/view.h"

#include "world/aim.h"
#include "world/order.h"

#define EXPERT_SITES 64 /* looked at, for each building */
#define NOVICE_SITES 6
#define LANE_SAMPLES 48 /* over the last LEASH pixels of each lane */
#define MAX_LANES_WEIGHED 8

static uint32_t count_owned(const BotView *view, DefId type) {
    Query owned = {
        .shape = CINDER_EVERYWHERE,
        .teams = view->hero->team,
        .owner = unit_handle(view->world, view->hero),
        .type = type,
    };
    return query_all(view->world, &owned).count;
}

/* The slot whose building it has fewest of, so that it saves up for the dear ones too. */
static int32_t choose_slot(const BotView *view) {
    int32_t best = NO_SLOT;
    uint32_t fewest = UINT32_MAX;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const SkillType *skill = skill_type(view->world, slot_skill(view->world, view->hero, slot));
        if (skill->def.targeting != CINDER_TARGET_SITE || skill->def.hint == CINDER_HINT_NEVER) {
            continue;
        }
        uint32_t count = count_owned(view, skill->summons);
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

/* How much of the lanes' last stretches is in range of a site. */
static int32_t coverage(const Lanes *lanes, CinderVec site, float range) {
    int32_t covered = 0;
    for (uint32_t lane = 0; lane < lanes->count && lane < MAX_LANES_WEIGHED; lane++) {
        for (int i = 0; i < LANE_SAMPLES; i++) {
            CinderVec point = point_near_end(&lanes->items[lane], (float)i / LANE_SAMPLES, 0);
            covered += cinder_distance(point, site) <= range;
        }
    }
    return covered;
}

static CinderVec random_site(BotView *view, float range) {
    const Lanes *lanes = &view->world->lanes;
    const Lane *lane = &lanes->items[random_below(&view->random, lanes->count)];
    float share = random_share(&view->random);
    float across = random_between(&view->random, -range, range);
    return point_near_end(lane, share, across);
}

static float range_of(const World *world, DefId summons) {
    const float if_it_does_not_attack = 96;
    DefId attack = world->definitions[summons].unit.skills[CINDER_SLOT_ATTACK];
    return max_float(skill_type(world, attack)->def.range, if_it_does_not_attack);
}

bool bot_build(BotView *view, Command *command) {
    World *world = view->world;
    int32_t chosen = choose_slot(view);
    CinderSlot slot = (CinderSlot)chosen;
    if (chosen == NO_SLOT || world->lanes.count == 0 || view->is_penned ||
        slot_refusal(world, view->hero, slot)) {
        return false;
    }
    DefId summons = skill_type(world, slot_skill(world, view->hero, slot))->summons;
    float range = range_of(world, summons);
    int32_t best_coverage = 0;
    for (int i = 0; i < (view->is_expert ? EXPERT_SITES : NOVICE_SITES); i++) {
        CinderAim aim = {.point = terrain_clamp(&world->terrain, random_site(view, range))};
        if (aim_site_refusal(world, summons, aim.point)) {
            continue;
        }
        /* Good ground that is refused means a limit, most likely: the next decision tries again. */
        if (order_cast_refusal(world, view->hero, slot, aim)) {
            break;
        }
        int32_t covered = coverage(&world->lanes, aim.point, range);
        if (covered > best_coverage) {
            best_coverage = covered;
            *command = (Command){.kind = COMMAND_CAST, .slot = slot, .aim = aim};
        }
    }
    return best_coverage > 0;
}
