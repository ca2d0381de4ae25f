#include "world/ledger.h"

/* Line 0 takes what no skill did, and what there is no room for. */
static uint32_t line_of(Ledger *ledger, DefId skill) {
    for (uint32_t line = 1; skill && line < LEDGER_LINES; line++) {
        bool is_blank = ledger->casts[line] == 0 && ledger->damage[line] == 0;
        if (ledger->skills[line] == skill || is_blank) {
            ledger->skills[line] = skill;
            return line;
        }
    }
    return 0;
}

DefId ledger_credit_of_cast(const World *world, const Unit *caster, DefId skill) {
    const Actor *actor = caster ? unit_actor(world, caster) : NULL;
    if (caster && caster->team != CINDER_DEFENDERS) {
        return 0; /* or a blow that is thrown back would count for the foe's skill */
    }
    return actor && actor->summoned_by ? actor->summoned_by : skill;
}

void ledger_count_cast(World *world, const Unit *caster, DefId skill) {
    if (caster == unit_find(world, world->now.hero)) {
        int32_t *casts = &world->now.ledger.casts[line_of(&world->now.ledger, skill)];
        *casts += *casts < INT32_MAX;
    }
}

void ledger_count_damage(World *world, const Unit *victim, CinderUnit source, float dealt) {
    const Unit *dealer = unit_find(world, source);
    if (victim->team != CINDER_ATTACKERS || (dealer && dealer->team != CINDER_DEFENDERS)) {
        return;
    }
    Ledger *ledger = &world->now.ledger;
    float *damage =
        &ledger->damage[line_of(ledger, ledger_credit_of_cast(world, dealer, world->credit))];
    *damage = min_float(*damage + dealt, CINDER_MAX_NUMBER);
}
