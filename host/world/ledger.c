#include "world/ledger.h"

#include "world/query.h"

#define MARGIN_PIXELS 1000.0f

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
    Ledger *ledger = &world->now.ledger;
    Conduct *conduct = &ledger->conduct;
    ledger->lull = 0;
    if (cinder_same_unit(unit_handle(world, victim), world->now.hero)) {
        conduct->wounds = min_float(conduct->wounds + dealt, CINDER_MAX_NUMBER);
    }
    const Unit *dealer = unit_find(world, source);
    if (victim->team != CINDER_ATTACKERS || (dealer && dealer->team != CINDER_DEFENDERS)) {
        return;
    }
    float *damage =
        &ledger->damage[line_of(ledger, ledger_credit_of_cast(world, dealer, world->credit))];
    *damage = min_float(*damage + dealt, CINDER_MAX_NUMBER);
}

void ledger_count_kill(World *world, const Unit *victim) {
    /* Or letting a summoner live would look like a good defence. */
    if (!cinder_is_unit(world->now.hero) || cinder_is_unit(victim->owner)) {
        return;
    }
    float *margin = &world->now.ledger.conduct.margin;
    float gain = victim->max_health * query_distance_left(world, victim) / MARGIN_PIXELS;
    *margin = clamp_float(*margin + gain, 0, CINDER_MAX_NUMBER);
}

static void lengthen(int32_t *stretch, int32_t *longest) {
    *stretch += *stretch < INT32_MAX;
    *longest = max_int(*longest, *stretch);
}

void ledger_count_tick(World *world) {
    Ledger *ledger = &world->now.ledger;
    lengthen(&ledger->lull, &ledger->conduct.longest_lull);
    if (world->now.foes > 0) {
        ledger->calm = 0;
    } else {
        lengthen(&ledger->calm, &ledger->conduct.longest_calm);
    }
}
