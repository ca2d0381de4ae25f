#include "world/motion.h"

#include "world/wake.h"
#include "world/weather.h"

/* Nearer than this, a unit is there. It is well above the rounding of the largest position. */
#define CLOSE_ENOUGH 0.1f

/* Further than this from its place on its lane, a walker has to find its way back. */
#define STRAY 8.0f

/* A push stops this far short of an obstacle. */
#define WALL_GAP 1.0f

#define SKID_SPEED 0.75f /* of what the walker had */
#define GENTLE_TURN 0.7f /* the cosine of the sharpest that ice allows */

static const CinderVec still = {0, 0};

static void set_course(World *world, Unit *unit, CinderVec at, CinderVec velocity,
                       int32_t arrives_at) {
    unit->motion = motion_through(at, world->now.tick, velocity);
    unit->arrives_at = arrives_at;
    grid_file(unit_grid(world, unit), unit, world->now.tick);
    wake_set_alarm(world, unit);
}

static void glide(World *world, Unit *unit, CinderVec from, CinderVec to, int32_t ticks) {
    unit->goal = to;
    set_course(world, unit, from, cinder_scale(cinder_sub(to, from), 1 / (float)ticks),
               ticks_from_now(world, ticks));
}

void motion_place(World *world, Unit *unit, CinderVec at) {
    unit->gait = GAIT_STANDING;
    set_course(world, unit, terrain_clamp(&world->terrain, at), still, NEVER);
}

void motion_halt(World *world, Unit *unit) {
    motion_place(world, unit, unit_position(world, unit));
}

/* A leg takes a whole number of ticks, the nearest to what its length asks for. */
static void walk_from(World *world, Unit *unit, CinderVec at, CinderVec goal) {
    float ticks =
        cinder_distance(at, goal) / (motion_pace(unit) * weather_tailwind(world, at, goal));
    unit->gait = GAIT_WALKING;
    if (ticks < (float)CINDER_MAX_TICKS) {
        glide(world, unit, at, goal, max_int(whole_ticks(ticks), 1));
    } else {
        unit->goal = goal;
        set_course(world, unit, at, still, NEVER);
    }
}

static bool is_free_to_walk(const Unit *unit) {
    return unit->gait == GAIT_STANDING || unit->gait == GAIT_WALKING;
}

void motion_walk(World *world, Unit *unit, CinderVec goal) {
    if (!is_free_to_walk(unit)) {
        return;
    }
    CinderVec at = unit_position(world, unit);
    Actor *actor = unit_actor(world, unit);
    if (actor && cinder_distance(at, goal) > CLOSE_ENOUGH) {
        actor->facing = cinder_direction(at, goal);
    }
    walk_from(world, unit, at, goal);
}

void motion_step(World *world, Unit *unit, CinderVec goal, int32_t ticks) {
    unit->gait = GAIT_WALKING;
    glide(world, unit, unit_position(world, unit), goal, ticks);
}

void motion_stand(World *world, Unit *unit) {
    if (unit->gait == GAIT_WALKING) {
        motion_halt(world, unit);
    }
}

static bool is_on_open_ground(const World *world, const Unit *unit) {
    return !(unit->flags & CINDER_FLIES) &&
           terrain_is_open(&world->terrain, cell_under(unit_position(world, unit)));
}

void motion_stop_short(World *world, Unit *unit) {
    CinderVec at = unit_position(world, unit);
    if (is_on_open_ground(world, unit) &&
        terrain_clear_share(&world->terrain, at, cinder_add(at, unit_velocity(unit))) < 1) {
        motion_stand(world, unit);
    }
}

void motion_change_pace(World *world, Unit *unit) {
    /* One that arrives in this tick is about to choose its next leg anyway. */
    if (unit->gait == GAIT_WALKING && unit->arrives_at > world->now.tick) {
        walk_from(world, unit, unit_position(world, unit), unit->goal);
    }
}

bool motion_seek(World *world, Unit *unit, CinderVec to) {
    CinderVec at = unit_position(world, unit);
    CinderVec corner = unit->flags & CINDER_FLIES
                           ? terrain_clamp(&world->terrain, to)
                           : path_next_corner(&world->pathfinder, &world->terrain, at, to);
    if (cinder_distance(at, corner) <= CLOSE_ENOUGH) {
        motion_stand(world, unit);
        return false;
    }
    motion_walk(world, unit, corner);
    return true;
}

static CinderVec landing(World *world, const Unit *unit, CinderVec to) {
    if (unit->flags & CINDER_FLIES) {
        return terrain_clamp(&world->terrain, to);
    }
    return reach_nearest(&world->pathfinder.reach, &world->terrain, unit_position(world, unit), to);
}

/* Has a unit that was moved take up what it was doing. */
static void resume(World *world, Unit *unit, int32_t acts_at) {
    const Actor *actor = unit_actor(world, unit);
    if (actor) {
        wake_actor(world, unit, acts_at);
    } else if (unit->flags & UNIT_ON_LANE) {
        motion_follow_lane(world, unit);
    }
}

void motion_teleport(World *world, Unit *unit, CinderVec to) {
    motion_place(world, unit, landing(world, unit, to));
    resume(world, unit, ticks_from_now(world, 1));
}

static void force(World *world, Unit *unit, Gait gait, CinderVec to, int32_t ticks) {
    unit->gait = (uint8_t)gait;
    glide(world, unit, unit_position(world, unit), to, max_int(ticks, 1));
}

void motion_vault(World *world, Unit *unit, CinderVec to, int32_t ticks) {
    unit->leapt_at = world->now.tick;
    force(world, unit, GAIT_LEAPING, to, ticks);
}

void motion_leap(World *world, Unit *unit, CinderVec to, int32_t ticks) {
    motion_vault(world, unit, landing(world, unit, to), ticks);
}

CinderVec motion_push_end(const World *world, const Unit *unit, CinderVec offset) {
    CinderVec at = unit_position(world, unit);
    CinderVec to = cinder_add(at, offset);
    if (!(unit->flags & CINDER_FLIES)) {
        float share = terrain_clear_share(&world->terrain, at, to);
        if (share < 1) {
            to = cinder_toward(at, to, max_float(cinder_length(offset) * share - WALL_GAP, 0));
        }
    }
    return terrain_clamp(&world->terrain, to);
}

void motion_push(World *world, Unit *unit, CinderVec offset, int32_t ticks) {
    force(world, unit, GAIT_PUSHED, motion_push_end(world, unit, offset), ticks);
}

void motion_lose_grip(World *world, Unit *unit, CinderVec way) {
    if (unit->gait != GAIT_WALKING || !unit_is_on_ice(world, unit)) {
        return;
    }
    CinderVec velocity = unit_velocity(unit);
    if (cinder_dot(way, velocity) < GENTLE_TURN * cinder_length(velocity)) {
        int32_t ticks = world->weather.skid;
        motion_push(world, unit, cinder_scale(velocity, SKID_SPEED * (float)ticks), ticks);
    }
}

void motion_carry(World *world, Unit *unit, const Unit *parent, CinderVec offset) {
    CinderVec ahead = unit_facing(world, parent);
    CinderVec turned = cinder_add(cinder_scale(ahead, offset.x),
                                  cinder_scale(cinder_vec(-ahead.y, ahead.x), offset.y));
    CinderVec at = cinder_add(unit_position(world, parent), turned);
    CinderVec next = cinder_add(at, unit_velocity(parent));
    unit->gait = GAIT_CARRIED;
    glide(world, unit, terrain_clamp(&world->terrain, at), terrain_clamp(&world->terrain, next), 1);
}

static const Lane *lane_of(const World *world, const Unit *unit) {
    return &world->lanes.items[unit->lane];
}

static CinderVec next_waypoint(const World *world, const Unit *unit) {
    return terrain_clamp(&world->terrain,
                         lane_waypoint(lane_of(world, unit), unit->waypoint, unit->across));
}

bool motion_has_strayed(const World *world, const Unit *unit) {
    CinderVec place =
        lane_point(lane_of(world, unit), motion_lane_progress(world, unit), unit->across);
    return cinder_distance(terrain_clamp(&world->terrain, place), unit_position(world, unit)) >
           STRAY;
}

/* A lane itself ignores the ground, but the way back to one does not. */
void motion_follow_lane(World *world, Unit *unit) {
    CinderVec goal = next_waypoint(world, unit);
    if (motion_has_strayed(world, unit) && is_on_open_ground(world, unit)) {
        CinderVec at = unit_position(world, unit);
        CinderVec corner = path_next_corner(&world->pathfinder, &world->terrain, at, goal);
        goal = cinder_distance(at, corner) > STRAY ? corner : goal;
    }
    motion_walk(world, unit, goal);
}

void motion_arrive(World *world, Unit *unit) {
    bool was_walking = unit->gait == GAIT_WALKING;
    motion_place(world, unit, unit->goal);

    if (was_walking && unit->flags & UNIT_ON_LANE &&
        cinder_distance(unit->goal, next_waypoint(world, unit)) <= CLOSE_ENOUGH) {
        if (unit->waypoint == lane_of(world, unit)->count - 1) {
            unit_leak(world, unit);
            return;
        }
        unit->waypoint++;
    }
    resume(world, unit, world->now.tick); /* its chores come next in this same waking */
}

void motion_join_lane(World *world, Unit *unit, int32_t lane_number, float progress) {
    const Lane *lane = &world->lanes.items[lane_number];
    if (unit->lane == CINDER_NO_LANE) {
        unit->across = random_between(&world->now.random, -lane->spread, lane->spread);
    }
    unit->lane = lane_number;
    unit->waypoint = lane_next_waypoint(lane, progress);
    unit->flags |= UNIT_ON_LANE;

    CinderVec at = terrain_clamp(&world->terrain, lane_point(lane, progress, unit->across));
    if (unit->actor) {
        motion_place(world, unit, at);
        wake_actor(world, unit, ticks_from_now(world, 1));
    } else {
        walk_from(world, unit, at, next_waypoint(world, unit));
    }
}

void motion_make_for_lane(World *world, Unit *unit, int32_t lane_number, float progress) {
    const Lane *lane = &world->lanes.items[lane_number];
    unit->lane = lane_number;
    unit->waypoint = lane_next_waypoint(lane, progress);
    unit->flags |= UNIT_ON_LANE;

    CinderVec offset = cinder_sub(unit_position(world, unit), lane_point(lane, progress, 0));
    float aside = cinder_dot(offset, lane->waypoints[unit->waypoint].sideways);
    unit->across = clamp_float(aside, -lane->spread, lane->spread);
    motion_stand(world, unit);
}

float motion_lane_progress(const World *world, const Unit *unit) {
    return lane_progress(lane_of(world, unit), unit->waypoint, unit->across,
                         unit_position(world, unit));
}
