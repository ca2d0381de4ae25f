/* When to use a skill, judged by its hint, and how to follow it up. */
#include "bots/aim.h"

#include "bots/estate.h"
#include "world/order.h"
#include "world/slot.h"
#include "world/stat.h"

#define FIGHTING_GAP 60.0f /* beyond the attack's range */
#define DANGER_GAP 110.0f
#define TRAVEL_GAP 240.0f
#define SHORT_OF 0.45f /* the share of health or resource that counts as too little */

#define DEEP_STORE 6.0f   /* casts of a skill */
#define WADING_DEPTH 0.6f /* how far inside its aura it wants the nearest foe */
#define RAMMING_REACH 260.0f
#define HEAD_START 60.0f /* ticks of the leading foe's walk */

/* The most of its first resource that the hero can hold. */
static float resource_capacity(const BotView *view) {
    const UnitType *type = unit_type(view->world, view->hero);
    return type->resource_count > 0 ? stat_value(view->world, view->hero, type->resources[0].stat)
                                    : 0;
}

static bool is_short_of_resource(const BotView *view) {
    return resource_amount(view->world, view->hero, 0) < SHORT_OF * resource_capacity(view);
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
        /* Such power often has a price, which one who is badly hurt cannot afford. */
        return view->nearest_gap <= view->attack_range + FIGHTING_GAP &&
               (is_on || view->health_share >= SHORT_OF);
    case CINDER_HINT_DEFEND:
        return view->nearest_gap <= DANGER_GAP &&
               (view->health_share < SHORT_OF ||
                worth_of(view, foes_near(view, view->at, DANGER_GAP)) >= WORTH_A_CAST);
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

/* The building in reach that has most to strike at. It is helped only out of what can be spared. */
static bool aim_to_empower(const BotView *view, const SkillType *skill, CinderAim *aim) {
    World *world = view->world;
    CinderUnitList estate = estate_of(view);
    int32_t best = 0;
    for (uint32_t i = 0; i < estate.count; i++) {
        const Unit *building = unit_find(world, estate.units[i]);
        CinderVec at = unit_position(world, building);
        if (building_supports(world, building->type) ||
            unit_gap(world, building, view->at) > skill->def.range) {
            continue;
        }
        int32_t worth = worth_of(view, foes_near(view, at, building_range(view, building->type)));
        if (worth > best) {
            best = worth;
            *aim = (CinderAim){.target = estate.units[i], .point = at, .end = at};
        }
    }
    return best >= WORTH_A_CAST && !is_short_of_resource(view);
}

static bool is_harmful(const SkillType *skill) {
    return skill->def.hint == CINDER_HINT_HARM || skill->def.hint == CINDER_HINT_CONSUME;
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
    if (is_harmful(skill)) {
        return aim_to_harm(view, id, aim) != is_on;
    }
    if (skill->def.targeting == CINDER_TARGET_OWNED && skill->def.hint == CINDER_HINT_EMPOWER &&
        view->world->prospects.builds) {
        return aim_to_empower(view, skill, aim);
    }
    *aim = aim_to_help(view, skill);
    return is_called_for(view, skill->def.hint, is_on) != is_on;
}

/* What an expert keeps back from lesser skills for this one, while it is ready. From a deep store
 * it always does; from a shallow one, only for a great skill that is called for and nearly paid. */
static float kept_back_for(const BotView *view, CinderSlot slot) {
    World *world = view->world;
    DefId id = slot_skill(world, view->hero, slot);
    const SkillType *skill = skill_type(world, id);
    if (!view->is_expert || !is_harmful(skill) || !is_on_offer(world, id) ||
        slot_is_locked(world, view->hero, slot) ||
        slot_cooldown_left(world, view->hero, slot) > 0) {
        return 0;
    }
    if (resource_capacity(view) >= DEEP_STORE * skill->def.cost) {
        return skill->def.cost;
    }
    CinderAim aim;
    bool is_nearly_paid =
        resource_amount(world, view->hero, skill->resource) >= SHORT_OF * skill->def.cost;
    bool saves =
        skill->def.cooldown >= LONG_COOLDOWN && is_nearly_paid && aim_to_harm(view, id, &aim);
    return saves ? skill->def.cost : 0;
}

/* The aura that the hero is carrying from a skill, or NULL. */
static const CinderEffectDef *running_aura(const BotView *view, int32_t *ticks_left) {
    const World *world = view->world;
    for (CinderSlot slot = CINDER_SLOT_Q; slot < CINDER_SLOT_COUNT; slot++) {
        DefId id = slot_skill(world, view->hero, slot);
        const CinderEffectDef *aura = carried_aura(view, id);
        int32_t left = slot_cooldown_left(world, view->hero, slot);
        *ticks_left = aura ? aura->duration - (slot_cooldown(world, view->hero, slot) - left) : 0;
        if (*ticks_left > 0 && left > 0 && is_harmful(skill_type(world, id))) {
            return aura;
        }
    }
    return NULL;
}

/* Through the crowd to its far side, and back in time to end up in front of it. */
static CinderVec ramming_goal(const BotView *view, int32_t ticks_left) {
    Query all = foes_near(view, view->at, 0);
    all.shape = CINDER_EVERYWHERE;
    const Unit *leader = query_best(view->world, &all, CINDER_FIRST);
    CinderVec ahead =
        cinder_add(unit_position(view->world, leader),
                   cinder_scale(unit_velocity(leader), (float)ticks_left + HEAD_START));
    float run = (float)ticks_left * stat_value(view->world, view->hero, STAT_SPEED);
    if (cinder_distance(view->at, ahead) >= run) {
        return ahead;
    }
    if (view->actor->order == ORDER_MOVE && view->hero->gait == GAIT_WALKING) {
        return view->actor->order_point;
    }
    Query near = foes_near(view, view->at, RAMMING_REACH);
    CinderUnitList foes = query_all(view->world, &near);
    CinderVec goal = unit_position(view->world, view->nearest_foe);
    for (uint32_t i = 0; i < foes.count; i++) {
        CinderVec at = unit_position(view->world, unit_find(view->world, foes.units[i]));
        goal = distance_squared(view->at, at) > distance_squared(view->at, goal) ? at : goal;
    }
    return goal;
}

/* An aura hurts only those whom it is brought to. */
static bool carry_aura(const BotView *view, Command *command) {
    int32_t ticks_left = 0;
    const CinderEffectDef *aura =
        view->is_expert && !view->is_penned ? running_aura(view, &ticks_left) : NULL;
    if (!aura || view->nearest_gap > RAMMING_REACH) {
        return false;
    }
    if (view->hero->flags & CINDER_DISARMED) {
        *command = (Command){.kind = COMMAND_MOVE, .aim.point = ramming_goal(view, ticks_left)};
        return true;
    }
    /* Where its attack would take it near enough anyway, it attacks. */
    float depth = WADING_DEPTH * aura->radius;
    *command =
        (Command){.kind = COMMAND_MOVE, .aim.point = unit_position(view->world, view->nearest_foe)};
    return view->attack_range > aura->radius && view->nearest_gap > depth &&
           view->health_share >= SHORT_OF;
}

static bool has_a_skill_recharging(const BotView *view) {
    bool has = false;
    for (CinderSlot slot = CINDER_SLOT_Q; slot <= CINDER_SLOT_R; slot++) {
        has |= slot_cooldown_left(view->world, view->hero, slot) > 0;
    }
    return has;
}

/* Of those that it could cast, the one that has been ready longest, so that they take turns. */
static bool fall_back(const BotView *view, Command *command) {
    World *world = view->world;
    int32_t earliest = NEVER;
    if (view->nearest_gap > view->attack_range + FIGHTING_GAP || !has_a_skill_recharging(view)) {
        return false;
    }
    for (CinderSlot slot = CINDER_SLOT_Q; slot < CINDER_SLOT_COUNT; slot++) {
        const SkillType *skill = skill_type(world, slot_skill(world, view->hero, slot));
        if (skill->def.hint != CINDER_HINT_FALLBACK || view->actor->ready_at[slot] >= earliest) {
            continue;
        }
        CinderAim aim = aim_to_help(view, skill);
        if (!order_cast_refusal(world, view->hero, slot, aim)) {
            earliest = view->actor->ready_at[slot];
            *command = (Command){.kind = COMMAND_CAST, .slot = slot, .aim = aim};
        }
    }
    return earliest != NEVER;
}

bool bot_cast(BotView *view, Command *command) {
    /* From the last slot back, so that an ultimate gets first call on the resource. */
    float kept_back = 0;
    for (int place = CINDER_SLOT_COUNT - 1; place > CINDER_SLOT_ATTACK; place--) {
        CinderSlot slot = (CinderSlot)place;
        const SkillType *skill = skill_type(view->world, slot_skill(view->world, view->hero, slot));
        CinderAim aim = {0};
        float spare = resource_amount(view->world, view->hero, skill->resource) - kept_back;
        if (is_harmful(skill) && skill->def.cost > 0 && kept_back > 0 && spare < skill->def.cost) {
            continue;
        }
        if (wants_to_cast(view, slot, &aim) &&
            !order_cast_refusal(view->world, view->hero, slot, aim)) {
            *command = (Command){.kind = COMMAND_CAST, .slot = slot, .aim = aim};
            return true;
        }
        kept_back += kept_back_for(view, slot);
    }
    return fall_back(view, command) || carry_aura(view, command);
}
