#include "world/barrier.h"

#include "world/crowd.h"
#include "world/motion.h"
#include "world/query.h"
#include "world/slot.h"

#define PROBE 8.0f        /* pixels between the points of a lane that it looks at */
#define LEAST_SIGHT 64.0f /* along its lane */
#define CLEARANCE 16.0f   /* past the barred cells, where it lands or rejoins its lane */
#define THERE 1.0f
#define RANKS 3 /* those who are held stand so many deep */
#define RANK_GAP 5.0f
#define CLIMB_LEAP 36 /* ticks */

/* Where a way first enters barred cells, and a place past them. */
typedef struct Crossing {
    CinderVec edge, beyond;
    float progress; /* of `beyond`, if the way is a lane */
} Crossing;

static const Hindrance unhindered = {0};

static float sight_of(const Unit *unit) {
    return max_float(unit->radius + LEAST_SIGHT, 2 * CROWD_STRIDE * motion_pace(unit));
}

static bool find_edge(const World *world, CinderVec from, CinderVec to, CinderVec *edge) {
    float share = terrain_unbarred_share(&world->terrain, from, to);
    *edge = cinder_add(from, cinder_scale(cinder_sub(to, from), share));
    return share < 1;
}

/* The same, for no more of a straight line than the unit sees. */
static bool sees_edge(const World *world, const Unit *unit, CinderVec to, CinderVec *edge) {
    CinderVec at = unit_position(world, unit);
    float length = min_float(cinder_distance(at, to), sight_of(unit));
    return find_edge(world, at, cinder_toward(at, to, length), edge);
}

static CinderVec place_on_lane(const World *world, const Unit *unit, float progress) {
    const Lane *lane = &world->lanes.items[unit->lane];
    return terrain_clamp(&world->terrain, lane_point(lane, progress, unit->across));
}

/* The first place past `progress` that has some clear lane behind it, or else the lane's end. A
 * lane may run over closed ground for any distance, so that counts only close by. */
static void find_beyond(const World *world, const Unit *unit, float progress, Crossing *crossing) {
    float length = world->lanes.items[unit->lane].length;
    float close_by = progress + CINDER_MAX_DETOUR;
    float clear = 0;
    do {
        progress = min_float(progress + PROBE, length);
        crossing->beyond = place_on_lane(world, unit, progress);
        Cell cell = cell_under(crossing->beyond);
        bool is_shut = progress < close_by ? !terrain_is_open(&world->terrain, cell)
                                           : terrain_is_barred(&world->terrain, cell);
        clear = is_shut ? 0 : clear + PROBE;
    } while (clear < CLEARANCE && progress < length);
    crossing->progress = progress;
}

static void pass_to(World *world, Unit *unit, float progress) {
    unit->waypoint = lane_next_waypoint(&world->lanes.items[unit->lane], progress);
}

/* 0 if it has no attack to use. */
static float reach_of(const World *world, const Unit *unit) {
    DefId attack = slot_skill(world, unit, CINDER_SLOT_ATTACK);
    return skill_can_attack(world, attack) ? skill_type(world, attack)->def.range : 0;
}

/* The one that bars the cell at `edge`, if the unit can strike it from where it stands. */
static const Unit *barrier_to_strike(World *world, const Unit *unit, CinderVec edge) {
    Query near = {.at = edge,
                  .radius = CINDER_CELL_SIZE / 2.0f,
                  .teams = cinder_foes_of(unit->team),
                  .with_flags = CINDER_BARRIER,
                  .without_flags = CINDER_INVULNERABLE | CINDER_INVISIBLE};
    const Unit *barrier = query_best(world, &near, CINDER_NEAREST);
    float reach = reach_of(world, unit);
    return barrier && reach > 0 && unit_gap(world, barrier, unit_position(world, unit)) <= reach
               ? barrier
               : NULL;
}

static float standoff_of(const World *world, const Unit *unit) {
    float reach = reach_of(world, unit);
    float standoff = unit->radius + RANK_GAP * (float)(unit_index(world, unit) % RANKS);
    return max_float(reach > 0 ? min_float(standoff, reach * 2 / 3) : standoff, THERE);
}

static Hindrance hold_at_edge(World *world, Unit *unit, const Crossing *crossing) {
    Actor *actor = unit_actor(world, unit);
    motion_stand(world, unit);
    actor->barred_at = min_int(actor->barred_at, world->now.tick);
    const Unit *barrier = barrier_to_strike(world, unit, crossing->edge);
    int32_t patience = barrier ? CINDER_BREACH_TICKS : CINDER_CLIMB_TICKS;
    if (world->now.tick - actor->barred_at < patience || motion_pace(unit) == 0) {
        return (Hindrance){.holds = true, .barrier = barrier};
    }
    actor->barred_at = NEVER;
    actor->facing = cinder_direction(unit_position(world, unit), crossing->beyond);
    motion_vault(world, unit, crossing->beyond, CLIMB_LEAP);
    if (unit->flags & UNIT_ON_LANE) {
        pass_to(world, unit, crossing->progress);
    }
    return (Hindrance){.holds = true};
}

static Hindrance force_way(World *world, Unit *unit, const Crossing *crossing) {
    CinderVec at = unit_position(world, unit);
    float standoff = standoff_of(world, unit);
    if (cinder_distance(at, crossing->edge) <= standoff + THERE) {
        return hold_at_edge(world, unit, crossing);
    }
    motion_walk(world, unit, cinder_toward(crossing->edge, at, standoff));
    return (Hindrance){.holds = true};
}

static Hindrance cross_on_lane(World *world, Unit *unit, const Crossing *crossing) {
    CinderVec at = unit_position(world, unit);
    float longest = cinder_distance(at, crossing->beyond) + CINDER_MAX_DETOUR;
    if (!path_is_within(&world->pathfinder, &world->terrain, at, crossing->beyond, longest)) {
        return force_way(world, unit, crossing);
    }
    Actor *actor = unit_actor(world, unit);
    actor->barred_at = NEVER;
    actor->order = ORDER_SKIRT;
    actor->order_point = crossing->beyond;
    actor->order_distance = crossing->progress;
    motion_seek(world, unit, crossing->beyond);
    return (Hindrance){.holds = true};
}

Hindrance barrier_on_lane(World *world, Unit *unit) {
    CinderVec from = unit_position(world, unit);
    float progress = motion_lane_progress(world, unit);
    if (cinder_distance(from, place_on_lane(world, unit, progress)) > CINDER_CELL_SIZE) {
        return unhindered;
    }
    Crossing crossing;
    for (int probe = 1; (float)probe * PROBE <= sight_of(unit); probe++) {
        float ahead = progress + (float)probe * PROBE;
        CinderVec to = place_on_lane(world, unit, ahead);
        if (find_edge(world, from, to, &crossing.edge)) {
            find_beyond(world, unit, ahead, &crossing);
            /* Round a bend, the straight way to that edge may meet another first. */
            CinderVec nearer;
            if (sees_edge(world, unit, crossing.edge, &nearer)) {
                crossing.edge = nearer;
            }
            return cross_on_lane(world, unit, &crossing);
        }
        from = to;
    }
    return unhindered;
}

Hindrance barrier_on_step(World *world, Unit *unit) {
    Crossing crossing;
    if (unit->gait != GAIT_WALKING || !sees_edge(world, unit, unit->goal, &crossing.edge)) {
        unit_actor(world, unit)->barred_at = NEVER;
        return unhindered;
    }
    find_beyond(world, unit, motion_lane_progress(world, unit), &crossing);
    return cross_on_lane(world, unit, &crossing);
}

Hindrance barrier_before(World *world, Unit *unit, CinderVec point) {
    Crossing crossing = {0};
    if (!sees_edge(world, unit, point, &crossing.edge)) {
        return unhindered;
    }
    crossing.beyond = crossing.edge;
    do {
        float left = cinder_distance(crossing.beyond, point);
        crossing.beyond = left > PROBE ? cinder_toward(crossing.beyond, point, PROBE) : point;
    } while (terrain_is_barred(&world->terrain, cell_under(crossing.beyond)) &&
             cinder_distance(crossing.beyond, point) > 0);
    return hold_at_edge(world, unit, &crossing);
}

bool barrier_skirt(World *world, Unit *unit) {
    const Actor *actor = unit_actor(world, unit);
    CinderVec at = unit_position(world, unit);
    if (!(unit->flags & UNIT_ON_LANE)) {
        return false;
    }
    if (cinder_distance(at, actor->order_point) <= THERE) {
        pass_to(world, unit, actor->order_distance);
        return false;
    }
    return reach_joins(&world->pathfinder.reach, &world->terrain, at, actor->order_point) &&
           motion_seek(world, unit, actor->order_point);
}
