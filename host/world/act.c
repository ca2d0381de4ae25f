/* A unit's turn: the cast under way, then the queued cast, then the order. Whatever it does, it
 * also says when it should next act; with nothing to wait for, it sleeps until it is disturbed. */
#include "world/order.h"

#include "base/language.h"
#include "world/barrier.h"
#include "world/cast.h"
#include "world/crowd.h"
#include "world/motion.h"
#include "world/query.h"
#include "world/wake.h"
#include "world/weather.h"

/* Ticks between looks for a foe, or at whoever is being followed. */
#define GLANCE 5
/* The longest that a chase runs without steering. */
#define LONGEST_STRIDE 12
/* A chaser closes to this share of its range, so that it does not stop and start on every tick. */
#define CLOSE_IN 0.7f

static void act_in(World *world, Unit *unit, int32_t ticks) {
    wake_actor(world, unit, ticks_from_now(world, max_int(ticks, 1)));
}

/* Walks on, and acts again before `shortfall` can have closed. False if it can get no nearer. */
static bool approach(World *world, Unit *unit, const Unit *target, CinderVec point,
                     float shortfall) {
    float closing = motion_pace(unit) + (target ? cinder_length(unit_velocity(target)) : 0);
    act_in(world, unit, (int32_t)clamp_float(shortfall / closing, 1, LONGEST_STRIDE));
    return unit->gait != GAIT_CARRIED && motion_seek(world, unit, point);
}

static void give_up_cast(World *world, Unit *unit, Actor *actor, const char *reason) {
    actor->queued_slot = NO_SLOT;
    Cue *cue = unit_cue(world, CUE_REFUSAL, unit);
    if (cue) {
        cue->grounds = REFUSAL_COPY(world, cue->text, reason);
    }
    act_in(world, unit, 1);
}

static void pursue_cast(World *world, Unit *unit, Actor *actor) {
    CinderSlot slot = (CinderSlot)actor->queued_slot;
    const char *reason = aim_refusal(world, unit, slot, actor->queued_aim);
    if (reason) {
        bool has_lost_target = cinder_is_unit(actor->queued_aim.target) &&
                               !unit_find_living(world, actor->queued_aim.target);
        give_up_cast(world, unit, actor,
                     has_lost_target ? TR_LATER("The target has gone") : reason);
        return;
    }
    CinderAim aim = aim_settle(world, unit, actor->skills[slot], actor->queued_aim);
    float shortfall = aim_shortfall(world, unit, actor->skills[slot], &aim);
    if (shortfall <= 0) {
        actor->queued_slot = NO_SLOT;
        if (!needs_no_aim(skill_type(world, actor->skills[slot])->def.targeting)) {
            motion_stand(world, unit);
        }
        cast_begin(world, unit, slot, &aim);
        act_in(world, unit, 1);
    } else if (!approach(world, unit, unit_find(world, aim.target), aim.point, shortfall)) {
        give_up_cast(world, unit, actor, TR_LATER("Cannot get within range"));
    }
}

/* The target's body is in range. Returns whether the attack began. */
static bool try_attack(World *world, Unit *unit, const Unit *target) {
    DefId skill = slot_skill(world, unit, CINDER_SLOT_ATTACK);
    CinderAim aim = {.target = unit_handle(world, target), .point = unit_position(world, target)};
    if (aim_refusal(world, unit, CINDER_SLOT_ATTACK, aim)) {
        return false;
    }
    aim = aim_settle(world, unit, skill, aim);
    cast_begin(world, unit, CINDER_SLOT_ATTACK, &aim);
    return true;
}

static bool is_attack_ready(const World *world, const Unit *unit) {
    return slot_cooldown_left(world, unit, CINDER_SLOT_ATTACK) == 0 &&
           !(unit->flags & CINDER_DISARMED);
}

/* Returns whether that holds it. */
static bool contend_with(World *world, Unit *unit, Hindrance hindrance) {
    if (hindrance.barrier && is_attack_ready(world, unit)) {
        try_attack(world, unit, hindrance.barrier);
    }
    return hindrance.holds;
}

static void keep_within(World *world, Unit *unit, const Unit *target, float distance) {
    float wanted = unit->gait == GAIT_WALKING ? distance * CLOSE_IN : distance;
    float gap = unit_gap(world, target, unit_position(world, unit));
    CinderVec point = unit_position(world, target);
    if (gap <= wanted) {
        motion_stand(world, unit);
        act_in(world, unit, GLANCE);
    } else if (approach(world, unit, target, point, gap - (gap > distance ? distance : wanted))) {
        unit_actor(world, unit)->barred_at = NEVER;
    } else if (barriers_concern(world, unit)) {
        contend_with(world, unit, barrier_before(world, unit, point));
    }
}

/* Comes back when the attack is ready, or with a glance if it is ready and was not used. */
static void await_attack(World *world, Unit *unit, bool attacked) {
    int32_t left = slot_cooldown_left(world, unit, CINDER_SLOT_ATTACK);
    act_in(world, unit, left > 0 || attacked ? left : GLANCE);
}

static void attack_by_itself(World *world, Unit *unit) {
    const SkillType *skill = skill_type(world, slot_skill(world, unit, CINDER_SLOT_ATTACK));
    bool attacked = false;
    if (is_attack_ready(world, unit)) {
        uint32_t misses = skill->effect ? world->definitions[skill->effect].effect.def.misses : 0;
        Query foes = {
            .at = unit_position(world, unit),
            .radius = weather_range(world, unit, skill->def.range),
            .teams = cinder_foes_of(unit->team),
            .without_flags = CINDER_UNTARGETABLE | CINDER_INVISIBLE | misses,
        };
        const Unit *target = query_best(world, &foes, unit_priority(world, unit));
        attacked = target && try_attack(world, unit, target);
    }
    await_attack(world, unit, attacked);
}

/* Stands and strikes for as long as the foe is in reach, and does not chase it. */
static bool fight(World *world, Unit *unit, const Actor *actor) {
    const Unit *foe = unit_find_living(world, actor->order_target);
    if (!foe || !crowd_is_held_by(world, unit, foe)) {
        return false;
    }
    motion_stand(world, unit);
    bool attacked = is_attack_ready(world, unit) && try_attack(world, unit, foe);
    act_in(world, unit, attacked ? 1 : GLANCE);
    return true;
}

static void walk_with_crowd(World *world, Unit *unit) {
    const Unit *blocker = crowd_walk(world, unit);
    if (blocker) {
        Actor *actor = unit_actor(world, unit);
        actor->order = ORDER_FIGHT;
        actor->order_target = unit_handle(world, blocker);
        fight(world, unit, actor);
    } else {
        act_in(world, unit, CROWD_STRIDE);
    }
}

static void step_along_lane(World *world, Unit *unit) {
    if (crowd_includes(unit)) {
        walk_with_crowd(world, unit);
    } else {
        motion_follow_lane(world, unit);
    }
}

static void step_among_barriers(World *world, Unit *unit) {
    act_in(world, unit, CROWD_STRIDE);
    if (!contend_with(world, unit, barrier_on_lane(world, unit))) {
        step_along_lane(world, unit);
        contend_with(world, unit, barrier_on_step(world, unit));
    }
}

static void idle(World *world, Unit *unit) {
    if (unit->flags & UNIT_ON_LANE && barriers_concern(world, unit)) {
        step_among_barriers(world, unit);
    } else if (unit->flags & UNIT_ON_LANE) {
        unit_actor(world, unit)->barred_at = NEVER;
        step_along_lane(world, unit);
    } else {
        motion_stand(world, unit);
    }
    if (unit->flags & CINDER_AUTO_ATTACKS && unit_actor(world, unit)->order == ORDER_NONE &&
        skill_can_attack(world, slot_skill(world, unit, CINDER_SLOT_ATTACK))) {
        attack_by_itself(world, unit);
    }
}

/* Each of these returns false when its order is over. */
static bool press_attack(World *world, Unit *unit, const Actor *actor) {
    const Unit *target = unit_find_living(world, actor->order_target);
    DefId skill = actor->skills[CINDER_SLOT_ATTACK];
    if (aim_foe_refusal(unit, target) || !skill_can_attack(world, skill)) {
        return false;
    }
    float range = weather_range(world, unit, skill_type(world, skill)->def.range);
    bool is_in_range = unit_gap(world, target, unit_position(world, unit)) <= range;
    bool attacked = is_in_range && is_attack_ready(world, unit) && try_attack(world, unit, target);
    if (attacked) {
        act_in(world, unit, 1);
    } else if (is_in_range && crowd_make_room(world, unit, target)) {
        act_in(world, unit, GLANCE);
    } else {
        keep_within(world, unit, target, range);
        await_attack(world, unit, false);
    }
    return true;
}

static bool follow(World *world, Unit *unit, const Actor *actor) {
    const Unit *target = unit_find_living(world, actor->order_target);
    if (target) {
        keep_within(world, unit, target, actor->order_distance);
    }
    return target != NULL;
}

static bool obey(World *world, Unit *unit, const Actor *actor) {
    switch (actor->order) {
    case ORDER_MOVE:
        return motion_seek(world, unit, actor->order_point);
    case ORDER_ATTACK:
        return press_attack(world, unit, actor);
    case ORDER_FOLLOW:
        return follow(world, unit, actor);
    case ORDER_FIGHT:
        return fight(world, unit, actor);
    case ORDER_SKIRT:
        return barrier_skirt(world, unit);
    default:
        return false;
    }
}

/* Returns false if the unit has gone with its parent. */
static bool stay_with_parent(World *world, Unit *unit, const Actor *actor) {
    const Unit *parent = unit_find_living(world, actor->parent);
    if (!parent) {
        unit_leave(world, unit);
        return false;
    }
    motion_carry(world, unit, parent, actor->offset);
    return true;
}

void orders_act(World *world, Unit *unit) {
    Actor *actor = unit_actor(world, unit);
    if (cinder_is_unit(actor->parent) && !stay_with_parent(world, unit, actor)) {
        return;
    }
    if (actor->phase != CAST_NONE) {
        cast_continue(world, unit);
    }
    if (actor->phase != CAST_NONE || unit_refusal(unit) || motion_is_forced(unit)) {
        return;
    }
    if (actor->queued_slot != NO_SLOT) {
        pursue_cast(world, unit, actor);
    } else if (!obey(world, unit, actor)) {
        actor->order = ORDER_NONE;
        actor->order_target = (CinderUnit){0, 0};
        idle(world, unit);
    }
}
