/* A short leap, with an area where it ends. */
#include "warrior.h"

#define JUMP_TICKS 20

static void jump(CinderGame *game, const CinderCast *cast) {
    game->motion->leap(game, cast->caster, cast->point, JUMP_TICKS);
}

#define JUMPING_SLASH                                                                              \
    .animation = "leap", .targeting = CINDER_TARGET_POINT, .hint = CINDER_HINT_HARM, .range = 200, \
    .cost = 25, .cooldown = 300, .channel = JUMP_TICKS, .recovery = 8, .attack_share = 1,          \
    .on_cast = jump, .on_finish = strike_where_he_stands

const CinderEffectDef axe_fall = {CINDER_EFFECT("axe-fall"), .impact_look = "axe-fall",
                                  .delivery = CINDER_AREA, .radius = 60};

const CinderSkillDef jumping_slash = {
    CINDER_SKILL("jumping-slash"),
    JUMPING_SLASH,
    .name = "Jumping Slash",
    .description = "Jump up to {range}, over anything, and bring the axe down for {damage} damage "
                   "within {radius}.",
    .icon = "icon-jumping-slash",
    .damage = 55,
    .effect = &axe_fall,
    .upgrade = &crushing_leap,
    .upgrade_price = 250,
};

const CinderEffectDef crushing_fall = {CINDER_EFFECT("crushing-fall"),
                                       .impact_look = "crushing-fall", .delivery = CINDER_AREA,
                                       .radius = 80, .buff = &hamstrung};

const CinderSkillDef crushing_leap = {
    CINDER_SKILL("crushing-leap"),
    JUMPING_SLASH,
    .name = "Crushing Leap",
    .description = "Jump up to {range}, and land for {damage} damage within {radius}. Those who "
                   "live limp 30% slower for 3 seconds.",
    .icon = "icon-crushing-leap",
    .damage = 80,
    .effect = &crushing_fall,
};
