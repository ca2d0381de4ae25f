#include "world/order.h"

#include "base/language.h"
#include "world/barrier.h"
#include "world/cast.h"
#include "world/motion.h"
#include "world/wake.h"

static Actor *replace_order(World *world, Unit *unit, Order order) {
    Actor *actor = unit_make_actor(world, unit);
    actor->order = (uint8_t)order;
    actor->order_target = (CinderUnit){0, 0};
    actor->queued_slot = NO_SLOT;
    unit->flags &= ~(uint32_t)UNIT_ON_LANE;
    wake_actor(world, unit, ticks_from_now(world, 1));
    return actor;
}

static bool is_fixed(const Unit *unit) {
    return unit->speed == 0 && unit->flags & CINDER_STRUCTURE;
}

static const char *walking_refusal(const Unit *unit) {
    if (unit_refusal(unit)) {
        return unit_refusal(unit);
    }
    return is_fixed(unit) ? TR_LATER("A structure cannot move") : NULL;
}

const char *order_move(World *world, Unit *unit, CinderVec to) {
    const char *reason = walking_refusal(unit);
    if (!reason) {
        motion_lose_grip(world, unit, cinder_direction(unit_position(world, unit), to));
        replace_order(world, unit, ORDER_MOVE)->order_point = to;
    }
    return reason;
}

const char *order_weapon_refusal(World *world, const Unit *unit) {
    if (!skill_can_attack(world, slot_skill(world, unit, CINDER_SLOT_ATTACK))) {
        return TR_LATER("There is nothing to attack with");
    }
    if (unit_refusal(unit) || unit->flags & CINDER_DISARMED) {
        return slot_refusal(world, unit, CINDER_SLOT_ATTACK);
    }
    return NULL;
}

const char *order_attack_refusal(World *world, const Unit *unit, CinderUnit target) {
    const char *reason = order_weapon_refusal(world, unit);
    return reason ? reason : aim_foe_refusal(unit, unit_find_living(world, target));
}

const char *order_attack(World *world, Unit *unit, CinderUnit target) {
    const char *reason = order_attack_refusal(world, unit, target);
    if (!reason) {
        replace_order(world, unit, ORDER_ATTACK)->order_target = target;
    }
    return reason;
}

const char *order_follow(World *world, Unit *unit, CinderUnit target, float distance) {
    const char *reason = walking_refusal(unit);
    if (!reason && !unit_find_living(world, target)) {
        reason = TR_LATER("There is nobody to follow");
    }
    if (!reason) {
        Actor *actor = replace_order(world, unit, ORDER_FOLLOW);
        actor->order_target = target;
        actor->order_distance = distance;
    }
    return reason;
}

const char *order_cast_refusal(World *world, const Unit *unit, CinderSlot slot, CinderAim aim) {
    const char *reason = aim_refusal(world, unit, slot, aim);
    if (reason || !is_fixed(unit)) {
        return reason;
    }
    DefId skill = slot_skill(world, unit, slot);
    aim = aim_settle(world, unit, skill, aim);
    return aim_shortfall(world, unit, skill, &aim) > 0 ? TR_LATER("Out of range") : NULL;
}

const char *order_cast(World *world, Unit *unit, CinderSlot slot, CinderAim aim) {
    const char *reason = order_cast_refusal(world, unit, slot, aim);
    if (reason) {
        return reason;
    }
    Actor *actor = unit_actor(world, unit);
    DefId skill = actor->skills[slot];
    if (actor->order == ORDER_MOVE && !needs_no_aim(skill_type(world, skill)->def.targeting)) {
        actor->order = ORDER_NONE;
    }
    actor->queued_slot = (int32_t)slot;
    actor->queued_aim = aim_settle(world, unit, skill, aim);
    wake_actor(world, unit, ticks_from_now(world, 1));
    return NULL;
}

const char *order_march(World *world, Unit *unit, int32_t lane, float progress) {
    const char *reason = walking_refusal(unit);
    if (!reason) {
        replace_order(world, unit, ORDER_NONE);
        motion_make_for_lane(world, unit, lane, progress);
    }
    return reason;
}

const char *order_stop(World *world, Unit *unit) {
    if (unit_refusal(unit)) {
        return unit_refusal(unit);
    }
    motion_lose_grip(world, unit, cinder_vec(0, 0));
    replace_order(world, unit, ORDER_NONE);
    motion_stand(world, unit);
    return NULL;
}

void order_walk_lane(World *world, Unit *unit, int32_t lane, float progress) {
    if (unit->actor || barriers_concern(world, unit)) {
        replace_order(world, unit, ORDER_NONE)->parent = (CinderUnit){0, 0};
    }
    motion_join_lane(world, unit, lane, progress);
}

void order_attach(World *world, Unit *child, const Unit *parent, CinderVec offset) {
    Actor *actor = replace_order(world, child, ORDER_NONE);
    actor->parent = unit_handle(world, parent);
    actor->offset = offset;
    motion_carry(world, child, parent, offset);
}

void orders_forget(World *world, Unit *unit) {
    if (unit->actor) {
        replace_order(world, unit, ORDER_NONE);
        cast_break(world, unit);
    }
}

static void warn_lane_walkers(World *world) {
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        Unit *unit = &world->units[index];
        if (unit->flags & UNIT_ON_LANE && barriers_concern(world, unit)) {
            CinderVec at = unit_position(world, unit);
            if (terrain_unbarred_share(&world->terrain, at, cinder_add(at, unit_velocity(unit))) <
                1) {
                motion_stand(world, unit);
            }
            unit_make_actor(world, unit);
            wake_actor(world, unit, ticks_from_now(world, 1));
        }
    }
}

void orders_reconsider_routes(World *world) {
    if (world->terrain.bars > 0) {
        warn_lane_walkers(world);
    }
    FOR_EACH_ROW(row, &world->pools[POOL_ACTORS]) {
        const Actor *actor = &world->actors[row];
        bool has_route = actor->order != ORDER_NONE || actor->queued_slot != NO_SLOT;
        if (has_route) {
            motion_stop_short(world, &world->units[actor->unit]);
            wake_actor(world, &world->units[actor->unit], ticks_from_now(world, 1));
        }
    }
}
