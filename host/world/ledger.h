/* What each of the defenders' skills has done in the match.
 *
 * A cast, and each effect and buff that it starts, sets `world->credit` while it acts. What a
 * summons or a tower does goes to the skill that made it. */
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

#endif
