#include "world/resolve.h"

#include "world/unit.h"

#define HOLDS (CINDER_STUNNED | CINDER_ROOTED | CINDER_SILENCED | CINDER_DISARMED)
#define LONGEST_HOLD (2 * CINDER_TICKS_PER_SECOND)
#define RESPITE (8 * CINDER_TICKS_PER_SECOND)
#define ROUND (LONGEST_HOLD + RESPITE)
#define LEAST_MOVE 10 /* ticks lost; a smaller one would only make it stutter */

static bool is_anothers_call(const World *world, DefId definition) {
    const Gate *gate = &world->gate;
    return gate->depth > 0 &&
           gate->trail->frames[gate->depth - 1].plugin != world->definitions[definition].plugin;
}

bool resolve_resists(const World *world, const Unit *unit) {
    return unit->flags & RESOLUTE && is_anothers_call(world, unit->type);
}

bool resolve_guards(const World *world, const Unit *unit, DefId buff) {
    StatSet vital = stat_bit(STAT_HEALTH) | stat_bit(STAT_HEALTH_REGEN);
    return resolve_resists(world, unit) && world->definitions[buff].buff.touches & vital &&
           is_anothers_call(world, buff);
}

/* A move costs it the ticks that it lasts, and those of the walk back. It can afford a hold's worth
 * of them, which it regains evenly over a round. */
bool resolve_limit_move(World *world, Unit *unit, CinderVec *offset, int32_t *ticks) {
    if (!resolve_resists(world, unit)) {
        return true;
    }
    const float regained_a_tick = (float)LONGEST_HOLD / ROUND;
    Actor *actor = unit_make_actor(world, unit);
    int32_t owed = ticks_until(world, actor->steadies_at);
    float affordable = LONGEST_HOLD - (float)owed * regained_a_tick;
    if (affordable < LEAST_MOVE || unit->speed == 0 || unit->flags & CINDER_LIMB) {
        return false;
    }
    float cost = (float)*ticks + cinder_length(*offset) / unit->speed;
    if (cost > affordable) {
        *offset = cinder_scale(*offset, affordable / cost);
        *ticks = whole_ticks((float)*ticks * affordable / cost);
        cost = affordable;
    }
    actor->steadies_at = ticks_from_now(world, owed + whole_ticks(cost / regained_a_tick));
    return true;
}

int32_t resolve_limit(World *world, Unit *unit, DefId buff, CinderUnit source, int32_t ends_at) {
    if (!(unit->flags & CINDER_BOSS) || !(world->definitions[buff].buff.grants & HOLDS) ||
        cinder_same_unit(source, unit_handle(world, unit))) {
        return ends_at;
    }
    Actor *actor = unit_make_actor(world, unit);
    if (actor->yields_at <= world->now.tick) {
        actor->yields_at = ticks_from_now(world, ROUND);
    }
    return min_int(ends_at, max_int(actor->yields_at - RESPITE, world->now.tick));
}
