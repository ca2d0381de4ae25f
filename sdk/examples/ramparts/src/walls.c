/* Walls need no code. CINDER_BARRIER has foes go round or break through, and CINDER_ON_GRID joins
 * each piece to its neighbours with the animation `join` of its sheet. */
#include "ramparts.h"

/* A passive, which tells the player and the bots whom a wall helps. */
static const CinderSkillDef give_cover = {
    CINDER_SKILL("give-cover"),  .name = "Cover",
    .icon = "stock-icon-shield", .targeting = CINDER_TARGET_PASSIVE,
    .hint = CINDER_HINT_EMPOWER, .range = NEXT_DOOR,
};

#define WALL .tags = "wall", .flags = BUILDING | CINDER_BARRIER, .skills = {&give_cover}

const CinderUnitDef stone_wall = {
    PIECE("stone-wall", "Stone Wall"),
    WALL,
    .description = "Towers beside it deal 20% more.",
    .health = 420,
    .armour = 5,
};

const CinderUnitDef palisade = {
    PIECE("palisade", "Palisade"),
    WALL,
    .description = "Towers beside it deal 10% more.",
    .health = 140,
    .improvements = {{&stone_wall, .gold = 35}},
};

const CinderSkillDef build_palisade = {
    BUILDS("build-palisade", palisade),
    .description =
        "May stand on the road. Foes go round a short wall and hack at a long one; those "
        "with no weapon climb it. Towers beside it deal 10% more damage.",
    .cost = 10,
    .gold = 5,
    .windup = 8,
    .building_limit = 24,
};
