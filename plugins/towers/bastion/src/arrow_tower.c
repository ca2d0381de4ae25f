/* The simplest tower shoots one foe. It ends as a hunter of the great, or as a hail on the many. */
#include "bastion.h"

#define QUARRY_BONUS 0.5f
#define VOLLEY_ARROWS 3

static void wound_quarry(CinderGame *game, const CinderHit *hit, uint32_t quarry) {
    if (game->units->flags(game, hit->victim) & quarry) {
        CinderDamage more = {.source = hit->owner, .amount = hit->damage * QUARRY_BONUS};
        game->combat->damage(game, hit->victim, &more);
    }
}

static void wound_fliers(CinderGame *game, const CinderHit *hit) {
    wound_quarry(game, hit, CINDER_FLIES);
}

static void wound_great_game(CinderGame *game, const CinderHit *hit) {
    wound_quarry(game, hit, CINDER_BOSS | CINDER_FLIES);
}

#define ARROW(id) CINDER_EFFECT(id), .look = (id), .delivery = CINDER_MISSILE

#define SHAFT(id, pace)                                                                            \
    ARROW(id), .impact_look = "arrow-impact", .speed = (pace), .on_hit = wound_fliers

const CinderEffectDef arrow = {SHAFT("arrow", 8)};
const CinderEffectDef broadhead = {SHAFT("broadhead", 8)};
const CinderEffectDef long_arrow = {SHAFT("long-arrow", 9)};
const CinderEffectDef volley_arrow = {SHAFT("volley-arrow", 9)};
const CinderEffectDef bolt = {ARROW("bolt"), .impact_look = "bolt-impact", .speed = 14,
                              .on_hit = wound_great_game};

static void loose_volley(CinderGame *game, const CinderCast *cast) {
    CinderUnit marks[VOLLEY_ARROWS];
    CinderQuery others = {.at = cast->origin,
                          .radius = cast->range,
                          .teams = cast->foes,
                          .without_flags = CINDER_INVISIBLE,
                          .except = marks};
    CinderCast shot = *cast;
    while (cinder_is_unit(shot.target) && others.except_count < VOLLEY_ARROWS) {
        game->skills->deliver(game, &shot);
        marks[others.except_count++] = shot.target;
        shot.target = game->query->best(game, &others, CINDER_FIRST);
    }
}

#define SHOOT(id, shot, reach, harm, period)                                                       \
    CINDER_SKILL(id), .name = "Shoot", .icon = "icon-" id, .targeting = CINDER_TARGET_FOE,         \
                      .effect = &(shot), .range = (reach), .damage = (harm), .cooldown = (period), \
                      .windup = 6

const CinderSkillDef arrow_attacks[FORMS] = {
    {SHOOT("shoot-arrow", arrow, 150, 11, 40)},
    {SHOOT("shoot-archer", broadhead, 165, 17, 40), .look = "fletching"},
    {SHOOT("shoot-longbow", long_arrow, 190, 22, 40)},
    {SHOOT("shoot-ballista", bolt, 280, 115, 120)},
    {SHOOT("shoot-volley", volley_arrow, 180, 25, 40), .on_cast = loose_volley, .look = "volley"},
};

const CinderUnitDef arrow_towers[FORMS] = {
    {
        TOWER("arrow-tower", "Arrow Tower", 150, arrow_attacks[LEVEL_1]),
        .description = "Never misses. Deals 50% more to fliers.",
        .priority = CINDER_FIRST,
        .improvements = {{&arrow_towers[LEVEL_2], .gold = 60, .wood = 2}},
    },
    {
        TOWER("archer-tower", "Archer Tower", 220, arrow_attacks[LEVEL_2]),
        .description = "Trained archers see further. 50% more to fliers.",
        .priority = CINDER_FIRST,
        .improvements = {{&arrow_towers[LEVEL_3], .gold = 110, .wood = 3}},
    },
    {
        TOWER("longbow-tower", "Longbow Tower", 320, arrow_attacks[LEVEL_3]),
        .description = "Bows as tall as a man. 50% more to fliers.",
        .priority = CINDER_FIRST,
        .improvements = {{&arrow_towers[BRANCH_A], .gold = 230, .wood = 6},
                         {&arrow_towers[BRANCH_B], .gold = 230, .wood = 6}},
    },
    {
        TOWER("ballista-tower", "Ballista", 450, arrow_attacks[BRANCH_A]),
        .description = "One great bolt, for 50% more to bosses and fliers.",
        .priority = CINDER_STRONGEST,
    },
    {
        TOWER("volley-tower", "Volley Tower", 450, arrow_attacks[BRANCH_B]),
        .description = "Shoots three foes at once. 50% more to fliers.",
        .priority = CINDER_FIRST,
    },
};

const CinderSkillDef build_arrow_tower = {
    BUILDS("build-arrow-tower", arrow_towers[LEVEL_1]),
    .description = "Cheap, quick and never misses. Shoots one foe within {radius} for {damage} "
                   "damage, and 50% more to fliers. Grows into a Ballista or a Volley Tower.",
    .cost = 40,
    .wood = 4,
};
