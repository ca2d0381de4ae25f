/* Its two ways to teleport. Either takes it off its lane, to find its own way from then on. */
#include "lich.h"

static void step_through(CinderGame *game, const CinderCast *cast) {
    game->motion->teleport(game, cast->caster, cast->point);
    cinder_besiege(game, cast->caster);
}

/* An order given during a cast waits for that cast to end. */
static void step_through_and_blast(CinderGame *game, const CinderCast *cast) {
    step_through(game, cast);
    game->orders->cast(game, cast->caster, SLOT_FROST_BLAST, NULL);
}

#define BLINK                                                                                      \
    .targeting = CINDER_TARGET_DIRECTION, .range = BLINK_RANGE, .radius = 30, .cooldown = 900,     \
    .windup = 60, .recovery = 30, .warns = true

const CinderSkillDef pounce = {
    CINDER_SKILL("pounce"),
    BLINK,
    .name = "Blink",
    .description = "Steps through the cold to the marked ground, and follows with a Frost Blast.",
    .icon = "icon-blink",
    .look = "blink",
    .on_cast = step_through_and_blast,
};

const CinderSkillDef slip_away = {
    CINDER_SKILL("slip-away"), BLINK,
    .name = "Slip Away",       .description = "Steps through the cold to the marked ground.",
    .icon = "icon-slip-away",  .look = "slip-away",
    .on_cast = step_through,
};
