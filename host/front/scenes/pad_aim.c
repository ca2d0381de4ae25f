#include "front/render/sites.h"
#include "front/scenes/battle.h"

#define SIGHT 380.0f        /* within which a unit is aimed at */
#define WITHIN_REACH 110.0f /* and within which a thing is picked without aiming */
#define OPEN_THROW 120.0f   /* of an aim with no foe to go by */
#define CONE 0.75f          /* the cosine of how far from the stick's way a unit may be */
#define ASIDE_PENALTY 12.0f /* so that the stick's way counts for more than nearness */
#define LINGER_SECONDS 0.6f
#define SPRING_RATE 2.5f /* of a tilt a second: faster than this, the stick has been let go */
#define GHOST_SPEED 260.0f
#define GHOST_LEAD 56.0f
#define GHOST_TRIES 36
#define GHOST_TURN 2.4f /* the golden angle, which spreads the tries evenly */
#define GHOST_SPREAD 24.0f

typedef bool (*Wanted)(const Battle *battle, const Actor *actor);

static const UnitView *hero_of(const Battle *battle) {
    return &battle->view.snapshot->hero.body;
}

static const DefinitionInfo *aimed_skill(const Battle *battle) {
    CinderSlot slot = battle->aiming.on ? battle->aiming.slot : CINDER_SLOT_ATTACK;
    return view_definition(&battle->view, battle->view.snapshot->hero.slots[slot].skill);
}

static bool is_foe(const Battle *battle, const Actor *actor) {
    bool is_missed = actor->flags & CINDER_FLIES && aimed_skill(battle)->misses_fliers;
    return actor_is_quarry(actor, hero_of(battle)->unit, QUARRY_FOE) && !is_missed;
}

static bool is_ally(const Battle *battle, const Actor *actor) {
    return actor_is_quarry(actor, hero_of(battle)->unit, QUARRY_ALLY);
}

static bool is_owned(const Battle *battle, const Actor *actor) {
    return actor_is_quarry(actor, hero_of(battle)->unit, QUARRY_OWNED);
}

static bool is_usable(const Battle *battle, const Actor *actor) {
    return (is_owned(battle, actor) && actor->flags & CINDER_STRUCTURE) ||
           battle_is_landmark(battle, actor);
}

/* The one that the stick leans to most, or with the stick at rest the nearest; or NULL. */
static const Actor *choose(const Battle *battle, Wanted wanted, float reach) {
    CinderVec from = hero_of(battle)->at;
    float tilt = cinder_length(battle->pad.aim);
    const Actor *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < battle->actors.shown.count; i++) {
        const Actor *actor = &battle->actors.shown.items[i];
        float gap = max_float(cinder_distance(from, actor->at) - actor->radius, 1);
        float ahead =
            tilt > 0 ? cinder_dot(cinder_direction(from, actor->at), battle->pad.aim) / tilt : 1;
        float score = gap * (1 + ASIDE_PENALTY * (1 - ahead));
        if (gap <= reach && ahead >= CONE && score < least && wanted(battle, actor)) {
            least = score;
            best = actor;
        }
    }
    return best;
}

/* Unless the stick says otherwise, the hero stays with the one that it is fighting. */
static const Actor *choose_foe(const Battle *battle) {
    const Actor *fought = actors_find(&battle->actors, battle->view.snapshot->hero.target);
    bool stays = fought && cinder_length(battle->pad.aim) == 0 && is_foe(battle, fought);
    return stays ? fought : choose(battle, is_foe, SIGHT);
}

static CinderUnit unit_of(const Actor *actor) {
    return actor ? actor->unit : (CinderUnit){0};
}

static void follow_stick(PadPlay *pad, CinderVec stick, float now, float seconds) {
    float tilt = cinder_length(stick);
    float least = cinder_length(pad->aim) - SPRING_RATE * seconds;
    if (tilt > 0) {
        pad->aim = cinder_toward((CinderVec){0, 0}, stick, max_float(tilt, least));
        pad->aimed_at = now;
    } else if (now - pad->aimed_at > LINGER_SECONDS) {
        pad->aim = (CinderVec){0, 0};
    }
}

/* Always in range, so that the hero does not wander off to cast. */
static CinderVec ground_aimed_at(const Battle *battle, const Actor *foe) {
    const UnitView *hero = hero_of(battle);
    float range = aimed_skill(battle)->range;
    float reach = range > 1 ? min_float(range - 1, SIGHT) : OPEN_THROW;
    if (cinder_length(battle->pad.aim) > 0) {
        return cinder_add(hero->at, cinder_scale(battle->pad.aim, reach));
    }
    if (foe) {
        return cinder_toward(hero->at, foe->at,
                             min_float(cinder_distance(hero->at, foe->at), reach));
    }
    return cinder_add(hero->at, cinder_scale(hero->facing, min_float(reach, OPEN_THROW)));
}

/* Open ground before the hero, or as near to that as there is any. */
static CinderVec first_site(const Sites *sites, const UnitView *hero) {
    CinderVec ahead = cinder_add(hero->at, cinder_scale(hero->facing, GHOST_LEAD));
    for (int i = 0; i < GHOST_TRIES; i++) {
        CinderVec way = {cosf((float)i * GHOST_TURN), sinf((float)i * GHOST_TURN)};
        CinderVec at = cinder_add(ahead, cinder_scale(way, GHOST_SPREAD * sqrtf((float)i)));
        if (sites_is_open(sites, at)) {
            return cinder_cell_middle(at);
        }
    }
    return ahead;
}

static CinderVec move_ghost(Battle *battle, CinderVec stick, float seconds) {
    PadPlay *pad = &battle->pad;
    const UnitView *hero = hero_of(battle);
    Sites sites = sites_survey(match_map(battle->match)->battlefield, battle->view.snapshot,
                               view_definition(&battle->view, aimed_skill(battle)->summons));
    if (!pad->is_siting) {
        pad->site = cinder_sub(first_site(&sites, hero), hero->at);
    }
    pad->site =
        cinder_add(pad->site, cinder_scale(stick, cinder_length(stick) * GHOST_SPEED * seconds));
    pad->site =
        cinder_toward((CinderVec){0, 0}, pad->site, min_float(cinder_length(pad->site), SIGHT));
    return sites_fit(&sites, cinder_add(hero->at, pad->site));
}

static void point_at_things(Battle *battle, const Actor *foe) {
    bool aims = cinder_length(battle->pad.aim) > 0;
    bool fights = foe && (aims || cinder_distance(foe->at, hero_of(battle)->at) < WITHIN_REACH);
    const Actor *thing =
        battle->aiming.on || fights ? NULL : choose(battle, is_usable, aims ? SIGHT : WITHIN_REACH);
    bool owned = thing && is_owned(battle, thing);
    battle->own_pointed = unit_of(owned ? thing : NULL);
    battle->landmark = unit_of(owned ? NULL : thing);
    battle->under_pointer = (CinderUnit){0};
}

void pad_point(Battle *battle, const Ui *ui, float seconds) {
    Aiming *aiming = &battle->aiming;
    CinderVec stick = battle->pad.looks ? (CinderVec){0, 0}
                                        : stick_on_ground(ui->input.right_stick, GROUND_SLANT);
    follow_stick(&battle->pad, stick, ui->seconds, seconds);
    const Actor *foe = choose_foe(battle);
    Pointing pointing = {.ground = ground_aimed_at(battle, foe)};
    CinderTargeting targeting = aiming->on ? aiming->targeting : CINDER_TARGET_FOE;
    if (targeting == CINDER_TARGET_FOE) {
        pointing.unit = unit_of(foe);
    } else if (targeting == CINDER_TARGET_ALLY || targeting == CINDER_TARGET_OWNED) {
        pointing.unit =
            unit_of(choose(battle, targeting == CINDER_TARGET_ALLY ? is_ally : is_owned, SIGHT));
    } else if (targeting == CINDER_TARGET_SITE) {
        pointing.ground = move_ghost(battle, stick, seconds);
    } else if (targeting == CINDER_TARGET_VECTOR) {
        aiming->has_start = true;
        aiming->start = pointing.ground;
    }
    battle->pad.is_siting = targeting == CINDER_TARGET_SITE;
    battle->pointing = pointing;
    point_at_things(battle, foe);
}
