/* When to use a skill, judged by its hint, and where to aim it. */
#include "bots/view.h"

#include "world/order.h"
#include "world/slot.h"
#include "world/stat.h"

#define FIGHTING_GAP 60.0f /* beyond the attack's range */
#define DANGER_GAP 110.0f
#define TRAVEL_GAP 240.0f
#define SHORT_OF 0.45f /* the share of health or resource that counts as too little */

/* What a skill with no radius of its own is taken to reach. */
#define UNKNOWN_SELF_RADIUS 350.0f
#define UNKNOWN_POINT_RADIUS 40.0f

#define MAX_AIMS 24
#define LONG_COOLDOWN (15 * CINDER_TICKS_PER_SECOND)

/* The worth of a cast, in ordinary foes. */
#define BOSS_WORTH 5
#define WORTH_A_CAST 2
#define WORTH_A_LONG_COOLDOWN 5
#define NEAR_THE_END 200.0f /* such a foe is worth one more */

static int32_t worth_of(const BotView *view, CinderVec at, float radius) {
    World *world = view->world;
    Query circle = foes_near(view, at, radius);
    CinderUnitList foes = query_all(world, &circle);
    int32_t worth = 0;
    for (uint32_t i = 0; i < foes.count; i++) {
        const Unit *foe = unit_find(world, foes.units[i]);
        worth += foe->flags & CINDER_BOSS ? BOSS_WORTH : 1;
        worth += query_distance_left(world, foe) < NEAR_THE_END;
    }
    return worth;
}

static int32_t worth_wanted(const BotView *view, const SkillType *skill) {
    if (!view->is_expert || skill->def.targeting == CINDER_TARGET_FOE) {
        return 1;
    }
    return skill->def.cooldown >= LONG_COOLDOWN ? WORTH_A_LONG_COOLDOWN : WORTH_A_CAST;
}

/* Where a foe will be when the skill lands. */
static CinderAim aim_at(const BotView *view, const SkillType *skill, const Unit *foe) {
    const World *world = view->world;
    int32_t delay = skill->effect ? world->definitions[skill->effect].effect.def.delay : 0;
    float lead = view->is_expert ? (float)(skill->def.windup + skill->def.channel + delay) : 0;
    CinderVec at = unit_position(world, foe);
    CinderVec point = cinder_add(at, cinder_scale(unit_velocity(foe), lead));
    if (cinder_distance(view->at, point) > skill->def.range) {
        point = cinder_toward(view->at, point, max_float(skill->def.range - 1, 0));
    }
    return (CinderAim){.target = unit_handle(world, foe),
                       .point = point,
                       .end = cinder_add(point, cinder_direction(view->at, point))};
}

static bool aim_to_harm(const BotView *view, DefId id, CinderAim *aim) {
    World *world = view->world;
    const SkillType *skill = skill_type(world, id);
    float radius = skill_radius(world->definitions, id);
    int32_t best = worth_wanted(view, skill) - 1;
    if (needs_no_aim(skill->def.targeting)) {
        return worth_of(view, view->at, radius > 0 ? radius : UNKNOWN_SELF_RADIUS) > best;
    }

    Query reach = foes_near(view, view->at, skill->def.range);
    CinderUnitList foes = query_all(world, &reach);
    bool has_aim = false;
    for (uint32_t i = 0; i < foes.count; i += foes.count / MAX_AIMS + 1) {
        const Unit *foe = unit_find(world, foes.units[i]);
        if (!is_within_leash(view, foe)) {
            continue;
        }
        int32_t worth =
            worth_of(view, unit_position(world, foe), max_float(radius, UNKNOWN_POINT_RADIUS));
        if (worth > best) {
            best = worth;
            has_aim = true;
            *aim = aim_at(view, skill, foe);
        }
    }
    return has_aim;
}

static bool is_short_of_resource(const BotView *view) {
    const UnitType *type = unit_type(view->world, view->hero);
    return type->resource_count > 0 &&
           resource_amount(view->world, view->hero, 0) <
               SHORT_OF * stat_value(view->world, view->hero, type->resources[0].stat);
}

static bool is_travelling(const BotView *view, bool was_travelling) {
    /* The lower bar for carrying on keeps a toggle from flickering. */
    float gap =
        was_travelling ? view->attack_range + FIGHTING_GAP : view->attack_range + TRAVEL_GAP;
    return view->is_expert && view->nearest_gap > gap &&
           (was_travelling || view->hero->gait == GAIT_WALKING);
}

static bool is_called_for(const BotView *view, CinderHint hint, bool is_on) {
    switch (hint) {
    case CINDER_HINT_EMPOWER:
        return view->nearest_gap <= view->attack_range + FIGHTING_GAP;
    case CINDER_HINT_DEFEND:
        return view->nearest_gap <= DANGER_GAP &&
               (view->health_share < SHORT_OF ||
                worth_of(view, view->at, DANGER_GAP) >= WORTH_A_CAST);
    case CINDER_HINT_HEAL:
        return view->health_share < SHORT_OF;
    case CINDER_HINT_RESTORE:
        return is_short_of_resource(view);
    case CINDER_HINT_TRAVEL:
        return is_travelling(view, is_on);
    default:
        return false;
    }
}

/* For a skill that is not meant to harm: a foe if it needs one, and otherwise the hero's own side.
 */
static CinderAim aim_to_help(const BotView *view, const SkillType *skill) {
    World *world = view->world;
    CinderAim aim = {.target = unit_handle(world, view->hero), .point = view->at, .end = view->at};
    if (skill->def.targeting == CINDER_TARGET_FOE) {
        aim.target = unit_handle(world, view->nearest_foe);
    } else if (skill->def.targeting == CINDER_TARGET_OWNED) {
        Query owned = {.at = view->at,
                       .radius = skill->def.range,
                       .teams = view->hero->team,
                       .owner = aim.target};
        aim.target = unit_handle(world, query_best(world, &owned, CINDER_NEAREST));
    } else if (skill->def.hint == CINDER_HINT_TRAVEL) {
        float distance =
            min_float(cinder_distance(view->at, view->hero->goal), skill->def.range - 1);
        aim.point = cinder_toward(view->at, view->hero->goal, max_float(distance, 0));
    }
    return aim;
}

static bool wants_to_cast(const BotView *view, CinderSlot slot, CinderAim *aim) {
    World *world = view->world;
    DefId id = slot_skill(world, view->hero, slot);
    const SkillType *skill = skill_type(world, id);
    if (skill->def.targeting == CINDER_TARGET_SITE || skill->def.hint == CINDER_HINT_NEVER ||
        slot_cooldown_left(world, view->hero, slot) > 0 || slot_refusal(world, view->hero, slot)) {
        return false;
    }
    bool is_on = slot_is_toggled_on(world, view->hero, slot);
    if (skill->def.hint == CINDER_HINT_HARM) {
        return aim_to_harm(view, id, aim) != is_on;
    }
    *aim = aim_to_help(view, skill);
    return is_called_for(view, skill->def.hint, is_on) != is_on;
}

bool bot_cast(BotView *view, Command *command) {
    /* From the last slot back, so that an ultimate gets first call on the resource. */
    for (int slot = CINDER_SLOT_COUNT - 1; slot > CINDER_SLOT_ATTACK; slot--) {
        CinderAim aim = {0};
        if (wants_to_cast(view, (CinderSlot)slot, &aim) &&
            !order_cast_refusal(view->world, view->hero, (CinderSlot)slot, aim)) {
            *command = (Command){.kind = COMMAND_CAST, .slot = (CinderSlot)slot, .aim = aim};
            return true;
        }
    }
    return false;
}
