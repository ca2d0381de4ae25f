#include "world/resolve.h"

#include "world/unit.h"

#define HOLDS (CINDER_STUNNED | CINDER_ROOTED | CINDER_SILENCED | CINDER_DISARMED)
#define LONGEST_HOLD (2 * CINDER_TICKS_PER_SECOND)
#define RESPITE (8 * CINDER_TICKS_PER_SECOND)

int32_t resolve_limit(World *world, Unit *unit, DefId buff, CinderUnit source, int32_t ends_at) {
    if (!(unit->flags & CINDER_BOSS) || !(world->definitions[buff].buff.grants & HOLDS) ||
        cinder_same_unit(source, unit_handle(world, unit))) {
        return ends_at;
    }
    Actor *actor = unit_make_actor(world, unit);
    if (actor->yields_at <= world->now.tick) {
        actor->yields_at = ticks_from_now(world, LONGEST_HOLD + RESPITE);
    }
    return min_int(ends_at, max_int(actor->yields_at - RESPITE, world->now.tick));
}
