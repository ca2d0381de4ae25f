#include "modes/dash.h"

#include "base/dash.h"
#include "base/language.h"
#include "world/cast.h"
#include "world/motion.h"
#include "world/order.h"
#include "world/slot.h"

#define SHORTEST_DASH 8.0f

static const char *state_refusal(const World *world, const Unit *hero) {
    if (unit_refusal(hero)) {
        return unit_refusal(hero);
    }
    if (ticks_until(world, world->now.dash_ready_at) > 0) {
        return TR_LATER("The dash is not ready yet");
    }
    if (is_casting_a_skill(world, hero)) {
        return TR_LATER("Not while casting");
    }
    return motion_pace(hero) == 0 || hero->gait == GAIT_LEAPING ? TR_LATER("Cannot move just now")
                                                                : NULL;
}

/* Any other order would take the hero straight back to where it was. */
static bool is_on_its_way(const Actor *actor, CinderVec from, CinderVec to) {
    return actor->order == ORDER_MOVE && actor->queued_slot == NO_SLOT &&
           cinder_dot(cinder_sub(to, from), cinder_sub(actor->order_point, to)) > 0;
}

const char *dash_toward(World *world, Unit *hero, CinderVec point) {
    if (state_refusal(world, hero)) {
        return state_refusal(world, hero);
    }
    CinderVec from = unit_position(world, hero);
    CinderVec way = cinder_distance(from, point) < SHORTEST_DASH ? unit_facing(world, hero)
                                                                 : cinder_direction(from, point);
    CinderVec to = motion_push_end(world, hero, cinder_scale(way, DASH_DISTANCE));
    if (cinder_distance(from, to) < SHORTEST_DASH) {
        return TR_LATER("There is no room to dash that way");
    }
    Actor *actor = unit_make_actor(world, hero);
    if (is_on_its_way(actor, from, to)) {
        cast_break(world, hero);
    } else {
        orders_forget(world, hero);
    }
    actor->facing = way;
    motion_push(world, hero, cinder_sub(to, from), DASH_TICKS);
    world->now.dash_ready_at = ticks_from_now(world, DASH_COOLDOWN);
    Cue *cue = unit_cue(world, CUE_DASH, hero);
    if (cue) {
        cue->to = to;
    }
    return NULL;
}

bool is_dashing(const World *world, const Unit *unit) {
    return unit->gait == GAIT_PUSHED && unit_is_hero(world, unit) &&
           ticks_until(world, world->now.dash_ready_at) > DASH_COOLDOWN - DASH_TICKS;
}
