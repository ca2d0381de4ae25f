/* A hero with one skill of each shape, and a stake that stands still to show what they strike. Its
 * lanes are stubby, so that a line from inside meets their edges nearly square on. */
#include <cinder/cinder.h>

#define HARMS .damage = 1, .cooldown = 1

static const CinderEffectDef blast = {CINDER_EFFECT("blast"), .delivery = CINDER_AREA,
                                      .radius = 70};
static const CinderSkillDef at_point = {
    CINDER_SKILL("at-point"),         HARMS,        .name = "At a point",
    .targeting = CINDER_TARGET_POINT, .range = 120, .effect = &blast};

static const CinderEffectDef wave = {CINDER_EFFECT("wave"),
                                     .delivery = CINDER_PROJECTILE,
                                     .flags = CINDER_EFFECT_PIERCES,
                                     .speed = 8,
                                     .radius = 70,
                                     .distance = 70};
static const CinderSkillDef shoot = {CINDER_SKILL("shoot"), HARMS,
                                     .name = "Shoot",       .targeting = CINDER_TARGET_DIRECTION,
                                     .range = 130,          .effect = &wave};

static const CinderEffectDef cloud = {CINDER_EFFECT("cloud"), .delivery = CINDER_AREA, .speed = 2,
                                      .radius = 70,           .duration = 30,          .period = 1};
static const CinderSkillDef waft = {CINDER_SKILL("waft"), HARMS,
                                    .name = "Waft",       .targeting = CINDER_TARGET_DIRECTION,
                                    .range = 120,         .effect = &cloud};

/* These strike the attackers' own stakes, so that they can be measured as a foe's warnings. */
#define FOES_OWN                                                                                   \
    .flags = CINDER_EFFECT_WARNS | CINDER_EFFECT_ALLIES | CINDER_EFFECT_PIERCES, .delay = 40,      \
    .damage = 1

static const CinderEffectDef doom = {CINDER_EFFECT("doom"), FOES_OWN, .delivery = CINDER_AREA,
                                     .radius = 80};
static const CinderEffectDef surge = {
    CINDER_EFFECT("surge"), FOES_OWN,      .delivery = CINDER_PROJECTILE, .speed = 8,
    .radius = 75,           .distance = 45};

static void start_for_foes(CinderGame *game, const CinderCast *cast) {
    CinderLaunch launch = {.team = CINDER_ATTACKERS, .at = cast->origin, .toward = cast->point};
    game->effects->start(game, cast->skill->effect, &launch);
}

#define THREATENS .targeting = CINDER_TARGET_DIRECTION, .on_cast = start_for_foes

static const CinderSkillDef threaten = {CINDER_SKILL("threaten"), THREATENS, .name = "Threaten",
                                        .effect = &doom};
static const CinderSkillDef menace = {CINDER_SKILL("menace"), THREATENS, .name = "Menace",
                                      .effect = &surge};

static const CinderSkillDef sting = {
    CINDER_SKILL("sting"),          .name = "Sting", .damage = 100, .cooldown = 1,
    .targeting = CINDER_TARGET_FOE, .range = 125};
static const CinderUnitDef turret = {
    CINDER_UNIT("turret"), .name = "Turret", .flags = CINDER_STRUCTURE | CINDER_AUTO_ATTACKS,
    .health = 10,          .radius = 10,     .skills = {&sting}};
static const CinderSkillDef build = {CINDER_SKILL("build"), .targeting = CINDER_TARGET_SITE,
                                     .range = 200, .summons = &turret};

static const CinderUnitDef stake = {CINDER_UNIT("stake"), .name = "Stake", .flags = CINDER_ROOTED,
                                    .health = 100, .radius = 3};

static const CinderUnitDef surveyor = {
    CINDER_UNIT("surveyor"),
    .name = "Surveyor",
    .health = 100,
    .speed = 2,
    .radius = 12,
    .skills = {[CINDER_SLOT_Q] = &at_point,
               &shoot,
               &waft,
               &build,
               [CINDER_SLOT_COMMAND_1] = &threaten,
               &menace},
};

static const CinderHero hero = {sizeof hero, .unit = &surveyor};

static const CinderDef *const definitions[] = {
    &blast.def, &at_point.def, &wave.def,     &shoot.def,  &cloud.def, &waft.def,
    &doom.def,  &surge.def,    &threaten.def, &menace.def, &sting.def, &turret.def,
    &build.def, &stake.def,    &surveyor.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
