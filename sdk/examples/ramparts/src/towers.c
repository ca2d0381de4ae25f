/* Three towers: one for single foes, one for the crowd at a wall, and one that hurries the others.
 */
#include "ramparts.h"

#define TOWER .tags = "tower", .flags = BUILDING | CINDER_BLOCKS | CINDER_AUTO_ATTACKS
#define BUILDS_TOWER(id, tower) BUILDS(id, tower), .cooldown = 30, .windup = 20, .building_limit = 8

/* ---- The lookout ---- */

static const CinderEffectDef quarrel = {
    CINDER_EFFECT("quarrel"),
    .look = "stock-arrow",
    .delivery = CINDER_MISSILE,
    .speed = 9,
};

#define SHOOT(id, picture)                                                                         \
    CINDER_SKILL(id), .name = "Shoot", .icon = (picture), .targeting = CINDER_TARGET_FOE,          \
                      .effect = &quarrel, .cooldown = 40, .windup = 6

static const CinderSkillDef shoot = {SHOOT("shoot", "stock-icon-bow"), .range = 150, .damage = 9};
static const CinderSkillDef shoot_far = {SHOOT("shoot-far", "stock-icon-eye"), .range = 175,
                                         .damage = 19};
static const CinderSkillDef shoot_hard = {SHOOT("shoot-hard", "stock-icon-arrows"), .range = 200,
                                          .damage = 37};

static const CinderUnitDef keep = {
    PIECE("keep", "Keep"),
    TOWER,
    .description = "A garrison of crossbows.",
    .health = 480,
    .skills = {&shoot_hard},
    .priority = CINDER_FIRST,
};

static const CinderUnitDef watchtower = {
    PIECE("watchtower", "Watchtower"),
    TOWER,
    .description = "Taller, and so sees further.",
    .health = 260,
    .skills = {&shoot_far},
    .priority = CINDER_FIRST,
    .improvements = {{&keep, .gold = 240, .wood = 7}},
};

static const CinderUnitDef lookout = {
    PIECE("lookout", "Lookout"),
    TOWER,
    .description = "One crossbow, which never misses.",
    .health = 150,
    .skills = {&shoot},
    .priority = CINDER_FIRST,
    .improvements = {{&watchtower, .gold = 80, .wood = 3}},
};

const CinderSkillDef build_lookout = {
    BUILDS_TOWER("build-lookout", lookout),
    .description = "Shoots one foe within {radius} for {damage} damage, and more for each wall "
                   "beside it.",
    .cost = 40,
    .wood = 4,
};

/* ---- The mortar ---- */

static const CinderEffectDef shell = {
    CINDER_EFFECT("shell"), .look = "stock-fire-bolt",
    .impact_look = "burst", .delivery = CINDER_MISSILE,
    .speed = 4.5f,          .radius = 42,
    .misses = CINDER_FLIES,
};

#define LOB(id, picture)                                                                           \
    CINDER_SKILL(id), .name = "Lob", .icon = (picture), .targeting = CINDER_TARGET_FOE,            \
                      .effect = &shell, .cooldown = 110, .windup = 14

static const CinderSkillDef lob = {LOB("lob", "stock-icon-rock"), .range = 160, .damage = 18};
static const CinderSkillDef lob_hard = {LOB("lob-hard", "stock-icon-meteor"), .range = 185,
                                        .damage = 46};

static const CinderUnitDef great_mortar = {
    PIECE("great-mortar", "Great Mortar"),
    TOWER,
    .description = "Cast from the bells of a lost city.",
    .health = 400,
    .skills = {&lob_hard},
    .priority = CINDER_FIRST,
};

static const CinderUnitDef mortar = {
    PIECE("mortar", "Mortar"),
    TOWER,
    .description = "Best on a crowd that a wall has stopped.",
    .health = 200,
    .skills = {&lob},
    .priority = CINDER_FIRST,
    .improvements = {{&great_mortar, .gold = 220, .wood = 6}},
};

const CinderSkillDef build_mortar = {
    BUILDS_TOWER("build-mortar", mortar),
    .description = "Shells a crowd within {radius} for {damage} damage each. Misses fliers.",
    .cost = 50,
    .wood = 5,
    .blueprint_price = 100,
};

/* ---- The brazier ---- */

static const CinderSkillDef rally = {
    CINDER_SKILL("rally"),       .name = "Rally",
    .icon = "stock-icon-flame",  .targeting = CINDER_TARGET_PASSIVE,
    .hint = CINDER_HINT_EMPOWER, .range = NEXT_DOOR,
};

const CinderUnitDef beacon = {
    PIECE("beacon", "Beacon"),
    TOWER,
    .description = "Towers beside it shoot 60% faster.",
    .health = 320,
    .skills = {&rally},
};

const CinderUnitDef brazier = {
    PIECE("brazier", "Brazier"),
    TOWER,
    .description = "Towers beside it shoot 30% faster.",
    .health = 160,
    .skills = {&rally},
    .improvements = {{&beacon, .gold = 160, .wood = 4}},
};

const CinderSkillDef build_brazier = {
    BUILDS_TOWER("build-brazier", brazier),
    .description = "Towers in the eight cells round it shoot 30% faster.",
    .cost = 50,
    .wood = 4,
    .blueprint_price = 150,
};
