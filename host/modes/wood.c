#include "modes/wood.h"

#include "base/language.h"
#include "modes/spending.h"
#include "world/order.h"
#include "world/query.h"
#include "world/slot.h"
#include "world/spoils.h"

#define TIMBER_WOOD 10
#define REPAIR_WOOD 10 /* the most that one repair takes */
#define HEALTH_PER_WOOD 4.0f

#define PICKUP_REACH 36.0f
#define PICKUP_PERIOD 4
#define PICKUP_DELAY 40 /* so that a drop at the hero's feet is seen before it goes */

/* The hero chops from so far to one side, where the tree does not hide it; failing that, from
 * anywhere within reach of the trunk. */
#define CHOP_STANCE 34.0f
#define CHOP_REACH 40.0f

void wood_plant(World *world, const Battlefield *battlefield) {
    for (uint32_t i = 0; i < battlefield->timber_count; i++) {
        unit_spawn(
            world,
            &(Birth){.type = world->timber, .at = battlefield->timber[i], .team = CINDER_NEUTRAL});
    }
}

static void collect(World *world, Unit *source, int32_t wood) {
    world_add_wood(world, wood);
    Cue *cue = unit_cue(world, CUE_WOOD, source);
    if (cue) {
        cue->amount = (float)wood;
    }
    unit_leave(world, source);
}

static int32_t age_of_drop(const World *world, const Unit *drop) {
    return unit_type(world, drop)->def.lifetime - (drop->leaves_at - world->now.tick);
}

static void pick_up(World *world, const Unit *hero) {
    Query drops = {.at = unit_position(world, hero),
                   .radius = PICKUP_REACH,
                   .teams = CINDER_NEUTRAL,
                   .type = world->wood_drop};
    Unit *drop = query_best(world, &drops, CINDER_NEAREST);
    if (drop && age_of_drop(world, drop) >= PICKUP_DELAY) {
        collect(world, drop, spoils_wood_in(world, drop));
    }
}

static Unit *find_timber(const World *world, CinderUnit handle) {
    Unit *unit = unit_find_living(world, handle);
    return unit && unit->type == world->timber ? unit : NULL;
}

/* The tree that the hero was sent to, once it stands by it with its hands free. */
static Unit *tree_at_hand(const World *world, const Unit *hero) {
    const Actor *actor = unit_actor(world, hero);
    if (!actor || actor->order != ORDER_FOLLOW || actor->phase != CAST_NONE ||
        hero->gait != GAIT_STANDING || unit_refusal(hero)) {
        return NULL;
    }
    Unit *tree = find_timber(world, actor->order_target);
    return tree && unit_gap(world, tree, unit_position(world, hero)) <= CHOP_REACH ? tree : NULL;
}

/* It is no blow and no death to plugins, so nothing that feeds on those feeds on trees. */
static void chop(World *world, Unit *tree, CinderVec away) {
    Cue *blow = unit_cue(world, CUE_CHOP, tree);
    if (blow) {
        blow->amount = 1;
    }
    tree->health = max_float(tree->health - 1, 0);
    if (tree->health > 0) {
        return;
    }
    Cue *fall = unit_cue(world, CUE_DEATH, tree);
    if (fall) {
        fall->to = cinder_add(fall->at, cinder_vec(away.x < 0 ? -1 : 1, 0));
    }
    collect(world, tree, TIMBER_WOOD);
}

/* A walk that names a tree turns into standing by it, just before the walk would end. */
static void step_up_to_tree(World *world, Unit *hero) {
    const Actor *actor = unit_actor(world, hero);
    if (actor && actor->order == ORDER_MOVE && find_timber(world, actor->order_target) &&
        cinder_distance(unit_position(world, hero), actor->order_point) <= 2 * hero->speed + 1) {
        order_follow(world, hero, actor->order_target, CHOP_REACH);
    }
}

static void swing(World *world, Unit *hero) {
    int32_t *began_at = &world->now.growth.swing_began_at;
    Unit *tree = tree_at_hand(world, hero);
    if (!tree) {
        *began_at = NEVER;
        return;
    }
    Actor *actor = unit_actor(world, hero);
    if (*began_at > world->now.tick || world->now.tick - *began_at >= SWING_TICKS) {
        *began_at = world->now.tick;
        actor->facing = cinder_direction(unit_position(world, hero), unit_position(world, tree));
    } else if (world->now.tick - *began_at == SWING_LANDS) {
        chop(world, tree, actor->facing);
    }
}

void wood_step(World *world, Unit *hero) {
    if (world->now.tick % PICKUP_PERIOD == 0 && !unit_is_dead(hero)) {
        pick_up(world, hero);
    }
    step_up_to_tree(world, hero);
    swing(world, hero);
}

static CinderVec stance_by(World *world, const Unit *hero, const Unit *tree) {
    Reach *reach = &world->pathfinder.reach;
    CinderVec from = unit_position(world, hero);
    CinderVec trunk = unit_position(world, tree);
    float nearer = from.x < trunk.x ? -CHOP_STANCE : CHOP_STANCE;
    const CinderVec sides[] = {{trunk.x + nearer, trunk.y}, {trunk.x - nearer, trunk.y}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        CinderVec stance = reach_nearest(reach, &world->terrain, from, sides[i]);
        if (cinder_distance(stance, sides[i]) < 1) {
            return stance;
        }
    }
    return reach_nearest(reach, &world->terrain, from, trunk);
}

const char *wood_fell_refusal(World *world, const Unit *hero, CinderUnit tree) {
    const Unit *timber = find_timber(world, tree);
    if (!timber) {
        return TR_LATER("That is no tree to fell");
    }
    if (unit_refusal(hero)) {
        return unit_refusal(hero);
    }
    return unit_gap(world, timber, stance_by(world, hero, timber)) <= CHOP_REACH
               ? NULL
               : TR_LATER("Cannot get to that tree");
}

const char *wood_fell(World *world, Unit *hero, CinderUnit tree) {
    const char *reason = wood_fell_refusal(world, hero, tree);
    if (!reason) {
        reason = order_move(world, hero, stance_by(world, hero, find_timber(world, tree)));
    }
    if (!reason) {
        unit_actor(world, hero)->order_target = tree;
        step_up_to_tree(world, hero);
    }
    return reason;
}

/* With no wood, it says what a repair would be with enough. */
Repair wood_next_repair(const World *world) {
    const Unit *objective = unit_find(world, world->now.objective);
    float missing = objective->max_health - objective->health;
    int32_t wood = (int32_t)min_float(ceilf(missing / HEALTH_PER_WOOD), REPAIR_WOOD);
    if (world->now.wood > 0) {
        wood = min_int(wood, world->now.wood);
    }
    return (Repair){wood, min_float((float)wood * HEALTH_PER_WOOD, missing)};
}

const char *wood_repair_refusal(World *world, const Unit *hero) {
    const Unit *objective = unit_find(world, world->now.objective);
    if (unit_is_dead(objective)) {
        return TR_LATER("It is too late for that");
    }
    if (wood_next_repair(world).wood == 0) {
        return refusal_of(world, GROUNDS_UNHURT, objective->type);
    }
    const char *reason = spending_place_refusal(world, hero);
    return !reason && world->now.wood == 0 ? TR_LATER("There is no wood to repair with") : reason;
}

const char *wood_repair(World *world, const Unit *hero) {
    const char *reason = wood_repair_refusal(world, hero);
    if (reason) {
        return reason;
    }
    Unit *objective = unit_find(world, world->now.objective);
    Repair repair = wood_next_repair(world);
    world_add_wood(world, -repair.wood);
    objective->health = min_float(objective->health + repair.health, objective->max_health);
    Cue *cue = unit_cue(world, CUE_REPAIR, objective);
    if (cue) {
        cue->amount = repair.health;
    }
    return NULL;
}
