/* An area with a delay. The upgrade is aimed as a vector, along which the stone rolls on. */
#include "archmage.h"

#define FALL_TICKS 40
#define CRATER_RADIUS 90
#define ROLL_SHARE 0.15f /* of the landing's damage, at each pulse */

const CinderEffectDef meteor = {
    CINDER_EFFECT("meteor"),    .look = "meteor",        .impact_look = "meteor-impact",
    .delivery = CINDER_AREA,    .radius = CRATER_RADIUS, .delay = FALL_TICKS,
    .damage_type = CINDER_FIRE, .buff = &dazed,
};

#define METEORITE                                                                                  \
    .hint = CINDER_HINT_HARM, .range = 280, .radius = CRATER_RADIUS, .duration = DAZE_TICKS,       \
    .cost = 60, .cooldown = 1500, .windup = 14, .recovery = 6, .damage = 190,                      \
    .damage_type = CINDER_FIRE

const CinderSkillDef meteorite = {
    CINDER_SKILL("meteorite"),
    METEORITE,
    .name = "Meteorite",
    .description = "Calls down a star. A moment later, all within {radius} take {damage} damage "
                   "and are dazed for {duration}.",
    .icon = "icon-meteorite",
    .targeting = CINDER_TARGET_POINT,
    .effect = &meteor,
    .upgrade = &rolling_star,
    .upgrade_price = 450,
};

const CinderEffectDef boulder = {
    CINDER_EFFECT("boulder"),
    .look = "boulder",
    .delivery = CINDER_AREA,
    .speed = 1.6f,
    .radius = 50,
    .distance = 260,
    .delay = FALL_TICKS,
    .period = 6,
    .damage_type = CINDER_FIRE,
};

static void fall_and_roll(CinderGame *game, const CinderCast *cast) {
    CinderLaunch launch = {
        .owner = cast->caster, .at = cast->point, .toward = cast->end, .damage = cast->damage};
    game->effects->start(game, &meteor, &launch);
    launch.damage *= ROLL_SHARE;
    game->effects->start(game, &boulder, &launch);
}

const CinderSkillDef rolling_star = {
    CINDER_SKILL("rolling-star"),
    METEORITE,
    .name = "Rolling Star",
    .description = "Aim a line. The star lands for {damage} damage within {radius}, dazes, and "
                   "then rolls on, dealing 150% as much each second to all beneath it.",
    .icon = "icon-rolling-star",
    .targeting = CINDER_TARGET_VECTOR,
    .effect = &boulder,
    .on_cast = fall_and_roll,
};
