#include "modes/spending.h"

#include "world/slot.h"

const char *spending_refusal(const Unit *hero) {
    return unit_is_dead(hero) ? unit_refusal(hero) : NULL;
}

const char *spending_place_refusal(World *world, const Unit *hero) {
    const Unit *objective = unit_find(world, world->now.objective);
    if (spending_refusal(hero)) {
        return spending_refusal(hero);
    }
    if (unit_gap(world, objective, unit_position(world, hero)) > OBJECTIVE_REACH) {
        return refusal_of(world, GROUNDS_TOO_FAR, objective->type);
    }
    return NULL;
}

void spending_keep_wound(Unit *hero, float missing) {
    hero->health =
        clamp_float(hero->max_health - missing, min_float(hero->health, 1), hero->health);
}

void spending_cue(World *world, CueKind kind, const Unit *hero, DefId definition) {
    Cue *cue = unit_cue(world, kind, hero);
    if (cue) {
        cue->definition = definition;
    }
}
