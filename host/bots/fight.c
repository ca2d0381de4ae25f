/* Whom to attack, and where to wait. */
#include "bots/view.h"

#include "world/order.h"

/* It waits this far from the end of the first lane. */
#define POST_DISTANCE 450.0f
#define AT_POST 40.0f

/* A foe with less than this to go comes before any that is merely nearer. */
#define URGENT 220.0f

static const Unit *choose_target(const BotView *view) {
    World *world = view->world;
    if (!view->is_expert) {
        return view->nearest_foe && is_within_leash(view, view->nearest_foe) ? view->nearest_foe
                                                                             : NULL;
    }
    Query foes = foes_near(view, view->at, view->attack_range);
    const Unit *in_range = query_best(world, &foes, CINDER_FIRST);
    foes.shape = CINDER_EVERYWHERE;
    const Unit *leader = query_best(world, &foes, CINDER_FIRST);
    if (!leader || view->is_penned) {
        return in_range;
    }
    bool is_urgent = query_distance_left(world, leader) < URGENT;
    if (in_range && !is_urgent) {
        return in_range;
    }
    return is_within_leash(view, leader) ? leader : NULL;
}

static bool go_to_post(const BotView *view, Command *command) {
    World *world = view->world;
    if (world->lanes.count == 0 || view->is_penned) {
        return false;
    }
    const Lane *lane = &world->lanes.items[0];
    CinderVec post = lane_point(lane, max_float(lane->length - POST_DISTANCE, lane->length / 2), 0);
    post = reach_nearest(&world->pathfinder.reach, &world->terrain, view->at, post);
    *command = (Command){.kind = COMMAND_MOVE, .aim.point = post};
    return cinder_distance(view->at, post) > AT_POST;
}

bool bot_fight(BotView *view, Command *command) {
    const Unit *target = choose_target(view);
    if (!target) {
        return go_to_post(view, command);
    }
    CinderUnit handle = unit_handle(view->world, target);
    if (!order_attack_refusal(view->world, view->hero, handle)) {
        *command = (Command){.kind = COMMAND_ATTACK, .aim.target = handle};
        return true;
    }
    /* It cannot attack just now, so it gets near enough for when it can. */
    const float near_enough = 60;
    *command = (Command){.kind = COMMAND_MOVE, .aim.point = unit_position(view->world, target)};
    return unit_gap(view->world, target, view->at) > max_float(view->attack_range, near_enough);
}
