/* What each of the defenders' skills has done in the match, and how the defence as a whole went.
 *
 * A cast or a passive, and each effect, buff and event that it starts, sets `world->credit` while
 * it acts. What a summons or a tower does goes to the skill that made it. */
#ifndef WORLD_LEDGER_H
#define WORLD_LEDGER_H

#include "world/unit.h"

/* Returns the credit that there was, for the caller to put back. */
static inline DefId ledger_credit(World *world, DefId skill) {
    DefId outer = world->credit;
    world->credit = skill;
    return outer;
}

DefId ledger_credit_of_cast(const World *world, const Unit *caster, DefId skill);
void ledger_count_cast(World *world, const Unit *caster, DefId skill);
void ledger_count_damage(World *world, const Unit *victim, CinderUnit source, float dealt);
/* For an attacker that is about to die. */
void ledger_count_kill(World *world, const Unit *victim);
/* Once in each tick of a siege. */
void ledger_count_tick(World *world);

#endif
