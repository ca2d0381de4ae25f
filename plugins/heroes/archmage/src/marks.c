/* What fire and lightning leave on a foe. Any skill may read these, whatever its category. */
#include "archmage.h"

#define RESISTANCE_LOST 0.5f

/* Separate burns, so that they stack. Whoever applies one says how much a pulse deals. */
#define BURN                                                                                       \
    .icon = "icon-ignited", .look = "ignited", .tint = 0xffb888, .tags = IGNITE_TAG,               \
    .flags = CINDER_BUFF_HARMFUL, .period = 20, .damage_type = CINDER_FIRE

const CinderBuffDef singed = {CINDER_BUFF("singed"), BURN, .name = "Ignited",
                              .description = "Burns, from a ball of fire.", .duration = 120};

const CinderBuffDef envenomed = {CINDER_BUFF("envenomed"), BURN, .name = "Ignited",
                                 .description = "Burns, from a viper's spit.", .duration = 120};

const CinderBuffDef ablaze = {
    CINDER_BUFF("ablaze"), BURN, .name = "Ignited", .description = "Burns, from a wave of flame.",
    .duration = 180,
};

const CinderBuffDef engulfed = {
    CINDER_BUFF("engulfed"), BURN,
    .name = "Engulfed",      .description = "Burns, and walks 25% slower.",
    .duration = 180,         .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.25f}},
};

const CinderBuffDef scorched = {
    CINDER_BUFF("scorched"),
    .name = "Scorched",
    .flags = CINDER_BUFF_UNLISTED,
    .duration = 180,
    .modifiers = {{CINDER_RESIST_FIRE, CINDER_REDUCE, RESISTANCE_LOST}},
};

void ignite(CinderGame *game, const CinderHit *hit, const CinderBuffDef *burn, float share) {
    CinderBuffOptions options = {.source = hit->owner, .amount = share * hit->damage};
    game->buffs->apply(game, hit->victim, burn, &options);
    /* Not part of the burn, where it would halve a weakness to fire too. */
    if (game->stats->get(game, hit->victim, CINDER_RESIST_FIRE) > 0) {
        game->buffs->apply(game, hit->victim, &scorched, NULL);
    }
}

const CinderBuffDef static_charge = {
    CINDER_BUFF("static"),
    .name = "Static",
    .description = "Resists lightning half as well, and waits for a Static Explosion.",
    .icon = "icon-static",
    .look = "static",
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 360,
    .modifiers = {{CINDER_RESIST_LIGHTNING, CINDER_REDUCE, RESISTANCE_LOST}},
};

const CinderBuffDef dazed = {
    CINDER_BUFF("dazed"),   .name = "Dazed",          .description = "Can do nothing for a moment.",
    .icon = "icon-dazed",   .look = "dazed",          .flags = CINDER_BUFF_HARMFUL,
    .duration = DAZE_TICKS, .grants = CINDER_STUNNED,
};
