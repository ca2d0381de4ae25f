/* Orders. Giving one only notes it, and returns a refusal or NULL; the unit acts on it from the
 * next tick, so nothing happens while a match is paused. */
#ifndef WORLD_ORDER_H
#define WORLD_ORDER_H

#include "world/unit.h"

const char *order_move(World *world, Unit *unit, CinderVec to);
const char *order_attack(World *world, Unit *unit, CinderUnit target);
const char *order_follow(World *world, Unit *unit, CinderUnit target, float distance);
const char *order_cast(World *world, Unit *unit, CinderSlot slot, CinderAim aim);
const char *order_march(World *world, Unit *unit, int32_t lane, float progress);
const char *order_stop(World *world, Unit *unit);

/* Why the unit cannot be told to attack anyone. */
const char *order_weapon_refusal(World *world, const Unit *unit);
/* What order_attack and order_cast would answer. */
const char *order_attack_refusal(World *world, const Unit *unit, CinderUnit target);
const char *order_cast_refusal(World *world, const Unit *unit, CinderSlot slot, CinderAim aim);

/* These two are for a living unit, and are not refused. */
void order_walk_lane(World *world, Unit *unit, int32_t lane, float progress);
void order_attach(World *world, Unit *child, const Unit *parent, CinderVec offset);

/* Drops its order, its queued cast and the cast under way. */
void orders_forget(World *world, Unit *unit);

/* After a change to the ground: has everyone who is finding a way look again. */
void orders_reconsider_routes(World *world);

/* A unit's turn: see act.c. */
void orders_act(World *world, Unit *unit);

#endif
