/* A tower whose roots hold walkers. It ends as a vine that throttles one foe, even in the air, or
 * as a grove that sends a treant to bar the road. */
#include "wildwood.h"

#define RESPITE 60 /* so that no number of roots holds a foe for ever */
#define THROTTLE_TICKS 180
#define TREANT_TICKS 180
#define TREANT_LEAD 26 /* it rises this far ahead of its foe */

#define HOLD(id, title)                                                                            \
    CINDER_BUFF(id), .name = (title), .tags = HELD_TAG, .flags = CINDER_BUFF_HARMFUL

const CinderBuffDef rooted = {HOLD("rooted", "Rooted"), .look = "rooted", .duration = 80,
                              .grants = CINDER_ROOTED};
const CinderBuffDef throttled = {HOLD("throttled", "Throttled"), .look = "rooted",
                                 .duration = THROTTLE_TICKS, .grants = CINDER_STUNNED};
const CinderBuffDef barred = {HOLD("barred", "Barred"), .duration = 22, .grants = CINDER_ROOTED};
const CinderBuffDef wary = {CINDER_BUFF("wary"), .name = "Wary", .flags = CINDER_BUFF_UNLISTED};

static void hold(CinderGame *game, const CinderHit *hit, const CinderBuffDef *grip) {
    if (hit->killed || game->buffs->has(game, hit->victim, &wary)) {
        return;
    }
    CinderBuffOptions options = {.source = hit->owner};
    game->buffs->apply(game, hit->victim, grip, &options);
    options.duration = grip->duration + RESPITE;
    game->buffs->apply(game, hit->victim, &wary, &options);
}

static void root_victim(CinderGame *game, const CinderHit *hit) {
    hold(game, hit, &rooted);
}

static void throttle_victim(CinderGame *game, const CinderHit *hit) {
    hold(game, hit, &throttled);
}

static void bar_victim(CinderGame *game, const CinderHit *hit) {
    if (!(game->units->flags(game, hit->victim) & CINDER_BOSS)) {
        game->buffs->apply(game, hit->victim, &barred, NULL);
    }
}

#define ROOTS(id, width)                                                                           \
    CINDER_EFFECT(id), .impact_look = (id), .delivery = CINDER_AREA, .radius = (width),            \
                       .misses = CINDER_FLIES, .on_hit = root_victim

const CinderEffectDef roots[BRANCH_A] = {
    {ROOTS("snare-roots", 28)},
    {ROOTS("tangle-roots", 40)},
    {ROOTS("elder-roots", 52)},
};

const CinderEffectDef vine = {
    CINDER_EFFECT("vine"),      .look = "vine", .delivery = CINDER_BEAM,   .distance = 220,
    .duration = THROTTLE_TICKS, .period = 15,   .on_hit = throttle_victim,
};

const CinderEffectDef trampling = {
    CINDER_EFFECT("trampling"), .impact_look = "trampling",
    .delivery = CINDER_AURA,    .radius = 56,
    .duration = TREANT_TICKS,   .period = 20,
    .misses = CINDER_FLIES,     .on_hit = bar_victim,
};

const CinderUnitDef treant = {
    CINDER_UNIT("treant"),
    .name = "Treant",
    .description = "No walker but a boss gets past while it stands.",
    .look = "treant",
    .health = 350,
    .radius = 16,
    .armour = 10,
    .lifetime = TREANT_TICKS,
};

static void raise_treant(CinderGame *game, const CinderCast *cast) {
    CinderSpawn on_the_road = {.at = cast->point, .owner = cast->caster};
    CinderUnit objective = game->match->objective(game);
    if (game->units->alive(game, objective)) {
        CinderVec goal = game->units->position(game, objective);
        on_the_road.at = cinder_toward(cast->point, goal, TREANT_LEAD);
    }
    CinderUnit raised = game->units->spawn(game, &treant, &on_the_road);
    if (cinder_is_unit(raised)) {
        CinderLaunch round_it = {.owner = cast->caster, .target = raised, .damage = cast->damage};
        game->effects->start(game, &trampling, &round_it);
    }
}

#define GRASP(id, grip, reach, harm, period)                                                       \
    CINDER_SKILL(id), .name = "Grasp", .icon = "icon-" id, .targeting = CINDER_TARGET_FOE,         \
                      .effect = &(grip), .range = (reach), .damage = (harm), .cooldown = (period), \
                      .windup = 12

const CinderSkillDef snare_attacks[FORMS] = {
    {GRASP("grasp-snare", roots[LEVEL_1], 120, 10, 200)},
    {GRASP("grasp-tangle", roots[LEVEL_2], 130, 16, 185)},
    {GRASP("grasp-elder", roots[LEVEL_3], 140, 34, 170)},
    {GRASP("throttle", vine, 170, 28, 240)},
    {GRASP("raise-treant", trampling, 150, 9, 420), .on_cast = raise_treant},
};

const CinderUnitDef snares[FORMS] = {
    {
        TOWER("snareroot", "Snareroot", 180, snare_attacks[LEVEL_1]),
        .description = "Holds a few walkers for 1.3 s.",
        .priority = CINDER_FIRST,
        .improvements = {{&snares[LEVEL_2], .gold = 55, .wood = 1}},
    },
    {
        TOWER("tangleroot", "Tangleroot", 260, snare_attacks[LEVEL_2]),
        .description = "Holds a wider patch for 1.3 s.",
        .priority = CINDER_FIRST,
        .improvements = {{&snares[LEVEL_3], .gold = 100, .wood = 2}},
    },
    {
        TOWER("elderroot", "Elderroot", 360, snare_attacks[LEVEL_3]),
        .description = "Holds a whole crowd for 1.3 s.",
        .priority = CINDER_FIRST,
        .improvements = {{&snares[BRANCH_A], .gold = 150, .wood = 5},
                         {&snares[BRANCH_B], .gold = 220, .wood = 5}},
    },
    {
        TOWER("strangler", "Strangler", 500, snare_attacks[BRANCH_A]),
        .description = "Stuns and crushes one foe for 3 s, even a flier.",
        .priority = CINDER_STRONGEST,
    },
    {
        TOWER("treant-grove", "Treant Grove", 500, snare_attacks[BRANCH_B]),
        .description = "A treant bars the road for 3 s, to all but bosses.",
        .priority = CINDER_FIRST,
    },
};

const CinderSkillDef plant_snare = {
    PLANTS("plant-snareroot", snares[LEVEL_1]),
    .description = "Roots hold walkers within {radius}, for {damage} damage. Thorns and spores do "
                   "more to the held. Cannot hit fliers. Grows into a Strangler or a Treant Grove.",
    .cost = 45,
    .wood = 4,
    .blueprint_price = 80,
};
