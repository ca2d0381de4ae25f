/* A tower that rolls stones through crowds. It ends as far artillery, or as a stunning hammer.
 * No form reaches a flier. */
#include "bastion.h"

#define STONE(id)                                                                                  \
    CINDER_EFFECT(id), .look = (id), .delivery = CINDER_PROJECTILE,                                \
                       .flags = CINDER_EFFECT_PIERCES, .speed = 3, .radius = 30, .distance = 170,  \
                       .misses = CINDER_FLIES

const CinderEffectDef boulder = {STONE("boulder")};
const CinderEffectDef sandstone = {STONE("sandstone")};
const CinderEffectDef granite = {STONE("granite")};

const CinderEffectDef fire_pot = {
    CINDER_EFFECT("fire-pot"),  .look = "fire-pot", .impact_look = "pot-burst",
    .delivery = CINDER_MISSILE, .speed = 6,         .radius = 55,
    .misses = CINDER_FLIES,
};

const CinderBuffDef floored = {
    CINDER_BUFF("floored"),       .name = "Floored", .look = "floored",
    .flags = CINDER_BUFF_HARMFUL, .duration = 48,    .grants = CINDER_STUNNED,
};

static void floor_victim(CinderGame *game, const CinderHit *hit) {
    stop_foe(game, hit, &floored);
}

#define QUAKE_RANGE 120

const CinderEffectDef tremor = {
    CINDER_EFFECT("tremor"), .impact_look = "tremor", .delivery = CINDER_AURA,
    .radius = QUAKE_RANGE,   .misses = CINDER_FLIES,  .on_hit = floor_victim,
};

#define HURL(id, shot, reach, harm, period)                                                        \
    CINDER_SKILL(id), .name = "Hurl", .icon = "icon-" id, .effect = &(shot), .range = (reach),     \
                      .damage = (harm), .cooldown = (period), .windup = 10
#define AT_A_FOE .targeting = CINDER_TARGET_FOE

const CinderSkillDef rock_attacks[FORMS] = {
    {HURL("roll-rock", boulder, 130, 22, 120), AT_A_FOE},
    {HURL("roll-quarry", sandstone, 135, 33, 120), AT_A_FOE, .look = "stone-chips"},
    {HURL("roll-avalanche", granite, 140, 52, 120), AT_A_FOE},
    {HURL("hurl-pot", fire_pot, 320, 100, 170), AT_A_FOE},
    {HURL("drop-weight", tremor, QUAKE_RANGE, 80, 170)},
};

const CinderUnitDef rock_towers[FORMS] = {
    {
        TOWER("rock-tower", "Rock Tower", 200, rock_attacks[LEVEL_1]),
        .description = "Its boulder rolls through all in its way.",
        .improvements = {{&rock_towers[LEVEL_2], .gold = 70, .wood = 2}},
    },
    {
        TOWER("quarry-tower", "Quarry Tower", 280, rock_attacks[LEVEL_2]),
        .description = "Heavier boulders, through all in their way.",
        .improvements = {{&rock_towers[LEVEL_3], .gold = 100, .wood = 3}},
    },
    {
        TOWER("avalanche-tower", "Avalanche Tower", 380, rock_attacks[LEVEL_3]),
        .description = "Whole crags, through all in their way.",
        .improvements = {{&rock_towers[BRANCH_A], .gold = 260, .wood = 6},
                         {&rock_towers[BRANCH_B], .gold = 240, .wood = 6}},
    },
    {
        TOWER("bombard-tower", "Bombard", 500, rock_attacks[BRANCH_A]),
        .description = "Shells a crowd from far away.",
        .priority = CINDER_FIRST,
    },
    {
        TOWER("quake-tower", "Quake Tower", 500, rock_attacks[BRANCH_B]),
        .description = "Strikes all round it, and stuns them for 0.8 s.",
    },
};

const CinderSkillDef build_rock_tower = {
    BUILDS("build-rock-tower", rock_towers[LEVEL_1]),
    .description = "Bowls a boulder at a foe within {radius}, for {damage} damage to all in its "
                   "way. Cannot hit fliers. Grows into a Bombard or a Quake Tower.",
    .cost = 60,
    .wood = 5,
    .blueprint_price = 150,
};
