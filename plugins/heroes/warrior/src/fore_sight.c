/* A blink that leaves a decoy. The decoy is a unit, and remembers the cast in a state block. */
#include "warrior.h"

#define RAGE_COST 30
#define COUNTER_RADIUS 100
#define DECOY_TICKS 120
#define DECOY_REACH 40          /* a foe this near takes the bait */
#define TRUE_SIGHT_COOLDOWN 150 /* the most that is left after a counter */

typedef struct Feint {
    float damage;
    bool refunds;
} Feint;

static const CinderField feint_fields[] = {
    CINDER_FIELD(Feint, damage, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Feint, refunds, CINDER_FIELD_BOOL, false),
};

const CinderStateDef feint_state = CINDER_STATE("feint", Feint, feint_fields);

const CinderEffectDef counter = {
    CINDER_EFFECT("counter"),
    .look = "counter",
    .delivery = CINDER_AURA,
    .flags = CINDER_EFFECT_ONCE,
    .radius = COUNTER_RADIUS,
    .duration = 12,
    .period = 2,
};

static void refund(CinderGame *game, CinderUnit hero) {
    game->stats->gain(game, hero, RAGE, RAGE_COST);
    if (game->skills->cooldown(game, hero, CINDER_SLOT_E) > TRUE_SIGHT_COOLDOWN) {
        game->skills->set_cooldown(game, hero, CINDER_SLOT_E, TRUE_SIGHT_COOLDOWN);
    }
}

/* With 1 health, a decoy dies of any blow. One that merely fades away never gets here. */
static void spring_trap(CinderGame *game, CinderUnit self) {
    CinderUnit hero = game->units->owner(game, self);
    const Feint *feint = game->state->of_unit(game, &feint_state, self);
    if (!feint || !game->units->alive(game, hero)) {
        return;
    }
    game->effects->start(game, &counter, &(CinderLaunch){.owner = hero, .damage = feint->damage});
    if (feint->refunds) {
        refund(game, hero);
    }
}

static void watch_for_foes(CinderGame *game, CinderUnit self) {
    CinderQuery near = {
        .at = game->units->position(game, self),
        .radius = DECOY_REACH,
        .teams = cinder_foes_of(game->units->team(game, self)),
    };
    CinderUnit foe = game->query->best(game, &near, CINDER_NEAREST);
    if (cinder_is_unit(foe)) {
        game->combat->kill(game, self, foe);
    }
}

const CinderUnitDef decoy = {
    CINDER_UNIT("decoy"),
    .name = "Afterimage",
    .icon = "icon-decoy",
    .look = "decoy",
    .health = 1,
    .radius = 15,
    .lifetime = DECOY_TICKS,
    .on_death = spring_trap,
    .on_think = watch_for_foes,
    .think_period = 10,
};

static void blink(CinderGame *game, const CinderCast *cast) {
    CinderSpawn here = {.at = cast->origin, .owner = cast->caster};
    CinderUnit image = game->units->spawn(game, &decoy, &here);
    if (cinder_is_unit(image)) {
        Feint *feint = game->state->of_unit(game, &feint_state, image);
        feint->damage = cast->damage;
        feint->refunds = cast->skill == &true_sight;
    }
    game->motion->teleport(game, cast->caster, cast->point);
}

#define FORE_SIGHT                                                                                 \
    .targeting = CINDER_TARGET_POINT, .hint = CINDER_HINT_HARM, .range = 180,                      \
    .radius = COUNTER_RADIUS, .duration = DECOY_TICKS, .cost = RAGE_COST, .cooldown = 420,         \
    .damage = 60, .attack_share = 1, .on_cast = blink

const CinderSkillDef fore_sight = {
    CINDER_SKILL("fore-sight"),
    FORE_SIGHT,
    .name = "Fore Sight",
    .description = "Blink away, leaving an afterimage for {duration}. If a foe strikes it or "
                   "comes close, Hugo counters from where he stands: {damage} damage within "
                   "{radius}.",
    .icon = "icon-fore-sight",
    .look = "fore-sight",
    .upgrade = &true_sight,
    .upgrade_price = 300,
};

const CinderSkillDef true_sight = {
    CINDER_SKILL("true-sight"),
    FORE_SIGHT,
    .name = "True Sight",
    .description = "Blink away, leaving an afterimage for {duration}. If a foe takes the bait, "
                   "Hugo deals {damage} damage within {radius}, gets his rage back, and can blink "
                   "again in 2.5 seconds.",
    .icon = "icon-true-sight",
    .look = "true-sight",
};
