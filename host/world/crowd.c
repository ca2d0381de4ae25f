#include "world/crowd.h"

#include "world/motion.h"
#include "world/query.h"
#include "world/slot.h"

#define MAX_NEIGHBOURS 48
/* Pixels beyond its body in which a walker notices others. */
#define SIGHT 44.0f
/* The air that it likes between itself and its own side: pictures are wider than bodies. */
#define ELBOW_ROOM 10.0f
/* How far down its lane a walker that has strayed aims to rejoin it. */
#define REJOIN 32.0f

/* What a stride costs, in squared pixels of overlap. */
#define COST_OF_DELAY 0.4f /* for each squared pixel of a stride, if it gained no ground at all */
#define COST_OF_VERGE 0.6f /* for each pixel outside the lane's spread */
#define COST_OF_WALL 1e5f  /* likewise, where the ground is closed */
#define FOE_WEIGHT 12.0f

#define NO_BLOCKER (CINDER_UNTARGETABLE | CINDER_INVISIBLE | CINDER_FLIES | CINDER_STRUCTURE)

/* As shares of a full stride. The first is taken when nothing is in the way. */
typedef struct Stride {
    float forward, aside;
} Stride;

static const Stride strides[] = {
    {1, 0},     {0.95f, 0.3f}, {0.95f, -0.3f}, {0.75f, 0.65f}, {0.75f, -0.65f},
    {0.65f, 0}, {0.3f, 0.95f}, {0.3f, -0.95f}, {0.3f, 0},
};

/* When a stride is judged, in strides from now, and how much that moment counts. */
static const struct { float ahead, weight; } moments[] = {{1, 1}, {2.5f, 0.5f}};

typedef struct Obstacle {
    CinderVec at, stride;
    float clearance; /* between centres */
    float weight;
} Obstacle;

typedef struct Surroundings {
    Obstacle obstacles[MAX_NEIGHBOURS];
    int count;
    const Unit *blocker;
} Surroundings;

static bool can_fight(const World *world, const Unit *unit, const Unit *foe) {
    return skill_can_attack(world, slot_skill(world, unit, CINDER_SLOT_ATTACK)) &&
           !(unit->flags & CINDER_DISARMED) && !(foe->flags & NO_BLOCKER);
}

bool crowd_is_held_by(const World *world, const Unit *unit, const Unit *foe) {
    const SkillType *attack = skill_type(world, slot_skill(world, unit, CINDER_SLOT_ATTACK));
    return can_fight(world, unit, foe) &&
           unit_gap(world, foe, unit_position(world, unit)) <= attack->def.range;
}

static bool is_fighting(const World *world, const Unit *unit, const Unit *foe) {
    const Actor *actor = unit_actor(world, unit);
    return actor && actor->order == ORDER_FIGHT && unit_find(world, actor->order_target) == foe;
}

/* Whether the foe has room for one more to fight it, and from the place where this one stands. */
static bool has_opening(World *world, const Unit *unit, const Unit *foe) {
    Query near = {.at = unit_position(world, foe),
                  .radius = foe->radius + 2 * SIGHT,
                  .teams = unit->team,
                  .with_flags = CINDER_STEERS};
    CinderUnitList list = query_all(world, &near);
    int fighters = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const Unit *other = &world->units[list.units[i].index];
        if (is_fighting(world, other, foe)) {
            fighters++;
            if (unit_gap(world, other, unit_position(world, unit)) < unit->radius / 2) {
                return false;
            }
        }
    }
    return fighters < CINDER_MAX_BLOCKED;
}

static bool would_fight(World *world, const Unit *unit, const Unit *foe) {
    CinderVec heading = lane_heading(&world->lanes.items[unit->lane], unit->waypoint);
    CinderVec offset = cinder_sub(unit_position(world, foe), unit_position(world, unit));
    return cinder_dot(offset, heading) > -foe->radius && can_fight(world, unit, foe) &&
           has_opening(world, unit, foe);
}

static void avoid(const World *world, const Unit *unit, const Unit *other, Surroundings *around) {
    bool is_foe = other->team != unit->team;
    if (around->count < MAX_NEIGHBOURS) {
        around->obstacles[around->count++] = (Obstacle){
            .at = unit_position(world, other),
            .stride = cinder_scale(unit_velocity(other), CROWD_STRIDE),
            .clearance = unit->radius + other->radius + (is_foe ? 0 : ELBOW_ROOM),
            .weight = is_foe ? FOE_WEIGHT : 1,
        };
    }
}

static void look_round(World *world, const Unit *unit, Surroundings *around) {
    size_t top = world->scratch.top;
    Query near = {.at = unit_position(world, unit),
                  .radius = unit->radius + SIGHT,
                  .teams = unit->team | cinder_foes_of(unit->team),
                  .without_flags = CINDER_FLIES | CINDER_STRUCTURE};
    CinderUnitList list = query_all(world, &near);
    around->count = 0;
    around->blocker = NULL;
    for (uint32_t i = 0; i < list.count && !around->blocker; i++) {
        const Unit *other = &world->units[list.units[i].index];
        if (other->team == unit->team) {
            if (other != unit && crowd_includes(other)) {
                avoid(world, unit, other, around);
            }
        } else if (would_fight(world, unit, other)) {
            around->blocker = crowd_is_held_by(world, unit, other) ? other : NULL;
        } else if (!(other->flags & NO_BLOCKER)) {
            avoid(world, unit, other, around);
        }
    }
    world->scratch.top = top;
}

static float crowding(const Surroundings *around, CinderVec at, CinderVec step) {
    float cost = 0;
    for (size_t m = 0; m < COUNT_OF(moments); m++) {
        CinderVec here = cinder_add(at, cinder_scale(step, moments[m].ahead));
        for (int i = 0; i < around->count; i++) {
            const Obstacle *other = &around->obstacles[i];
            CinderVec there = cinder_add(other->at, cinder_scale(other->stride, moments[m].ahead));
            float overlap = max_float(other->clearance - cinder_distance(here, there), 0);
            cost += overlap * overlap * other->weight * moments[m].weight;
        }
    }
    return cost;
}

/* Within its spread a lane ignores the ground. Beyond that a walker is drawn back in, and hard if
 * the ground ahead is closed. */
static float trespass(const World *world, const Unit *unit, float across, CinderVec goal) {
    float excess = fabsf(across) - world->lanes.items[unit->lane].spread;
    if (excess <= 0) {
        return 0;
    }
    if (excess > CROWD_VERGE && fabsf(across) > fabsf(unit->across)) {
        return INFINITY;
    }
    CinderVec nose = cinder_toward(goal, unit_position(world, unit), -unit->radius);
    bool is_open = terrain_is_open(&world->terrain, cell_under(goal)) &&
                   terrain_is_open(&world->terrain, cell_under(nose));
    return excess * (is_open ? COST_OF_VERGE : COST_OF_WALL);
}

/* A stride round the outside of a bend, or back from a nudge, is longer and so takes longer. */
static void stride_to(World *world, Unit *unit, CinderVec goal) {
    float ticks = cinder_distance(unit_position(world, unit), goal) / motion_pace(unit);
    motion_step(world, unit, goal, whole_ticks(clamp_float(ticks, CROWD_STRIDE, CINDER_MAX_TICKS)));
}

static void take_best_stride(World *world, Unit *unit, const Surroundings *around, float length) {
    const Lane *lane = &world->lanes.items[unit->lane];
    CinderVec at = unit_position(world, unit);
    float progress = motion_lane_progress(world, unit);
    float least = INFINITY;
    float best_across = unit->across;
    CinderVec best_goal = at;
    for (const Stride *stride = strides; stride < strides + COUNT_OF(strides); stride++) {
        float across = unit->across + stride->aside * length;
        CinderVec goal = terrain_clamp(
            &world->terrain, lane_point(lane, progress + stride->forward * length, across));
        float cost = crowding(around, at, cinder_sub(goal, at)) +
                     COST_OF_DELAY * length * length * (1 - stride->forward) +
                     trespass(world, unit, across, goal);
        if (cost < least) {
            least = cost;
            best_across = across;
            best_goal = goal;
        }
    }
    unit->across = best_across;
    unit_actor(world, unit)->facing = lane_heading(lane, unit->waypoint);
    stride_to(world, unit, best_goal);
}

/* Cuts back in if the way is clear. Otherwise it finds a path to its next waypoint. */
static void rejoin(World *world, Unit *unit) {
    const Lane *lane = &world->lanes.items[unit->lane];
    float progress = min_float(motion_lane_progress(world, unit) + REJOIN,
                               lane->waypoints[unit->waypoint].progress);
    CinderVec goal = terrain_clamp(&world->terrain, lane_point(lane, progress, unit->across));
    if (terrain_clear_share(&world->terrain, unit_position(world, unit), goal) < 1) {
        motion_follow_lane(world, unit);
    } else {
        motion_walk(world, unit, goal);
    }
}

const Unit *crowd_walk(World *world, Unit *unit) {
    /* It may be woken at any time, and must not go faster or further aside for that. */
    if (unit->gait == GAIT_WALKING && unit->arrives_at - world->now.tick <= CROWD_STRIDE) {
        return NULL;
    }
    Surroundings around;
    look_round(world, unit, &around);
    if (around.blocker) {
        return around.blocker;
    }
    const Lane *lane = &world->lanes.items[unit->lane];
    float length = motion_pace(unit) * CROWD_STRIDE;
    float to_corner = lane->waypoints[unit->waypoint].progress - motion_lane_progress(world, unit);
    if (length == 0 || to_corner <= length || unit->gait == GAIT_CARRIED) {
        motion_follow_lane(world, unit);
    } else if (motion_has_strayed(world, unit)) {
        rejoin(world, unit);
    } else {
        take_best_stride(world, unit, &around, length);
    }
    return NULL;
}

/* The first of its side that it stands on. Of two, only the later gives way. */
static const Unit *trodden_on(World *world, const Unit *unit) {
    size_t top = world->scratch.top;
    Query touching = {.at = unit_position(world, unit),
                      .radius = unit->radius,
                      .teams = unit->team,
                      .with_flags = CINDER_STEERS,
                      .without_flags = CINDER_FLIES};
    CinderUnitList list = query_all(world, &touching);
    const Unit *first = list.count > 0 ? &world->units[list.units[0].index] : unit;
    world->scratch.top = top;
    return first < unit ? first : NULL;
}

bool crowd_make_room(World *world, Unit *unit, const Unit *target) {
    bool can_step = crowd_includes(unit) && unit->gait != GAIT_CARRIED && motion_pace(unit) > 0;
    if (!can_step || !trodden_on(world, unit)) {
        return false;
    }
    /* Each keeps to its own way round, so none is caught between two others. */
    float way = unit_index(world, unit) % 2 ? 1 : -1;
    CinderVec at = unit_position(world, unit);
    CinderVec centre = unit_position(world, target);
    CinderVec out = cinder_direction(centre, at);
    CinderVec aside = cinder_add(at, cinder_scale(cinder_vec(-out.y, out.x), way * unit->radius));
    CinderVec goal = cinder_toward(centre, aside, cinder_distance(centre, at));
    goal = terrain_clamp(&world->terrain, goal);
    if (terrain_clear_share(&world->terrain, at, goal) < 1) {
        return false;
    }
    stride_to(world, unit, goal);
    return true;
}
