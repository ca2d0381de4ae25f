/* Wood: felling trees, picking up drops, and repairing the objective. */
#ifndef MODES_WOOD_H
#define MODES_WOOD_H

#include "protocol/battlefield.h"
#include "world/unit.h"

/* A swing at a tree lands after the first of these, and the next begins after the second. */
#define SWING_LANDS 20
#define SWING_TICKS 40

void wood_plant(World *world, const Battlefield *battlefield);

/* The hero's part of a tick: it picks up what lies near, and chops. */
void wood_step(World *world, Unit *hero);

/* Each action returns why it is refused, or NULL, and has a twin that only asks. */
const char *wood_fell_refusal(World *world, const Unit *hero, CinderUnit tree);
const char *wood_fell(World *world, Unit *hero, CinderUnit tree);

/* What one repair would take and give. */
typedef struct Repair {
    int32_t wood;
    float health;
} Repair;

Repair wood_next_repair(const World *world);
const char *wood_repair_refusal(World *world, const Unit *hero);
const char *wood_repair(World *world, const Unit *hero);

#endif
