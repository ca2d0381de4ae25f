/* The blows that all three weapons deal. */
#include "warrior.h"

#define RAGE_PER_BLOW 15

void strike(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    game->stats->gain(game, cast->caster, RAGE, RAGE_PER_BLOW);
}

void strike_each(CinderGame *game, CinderUnitList victims, const CinderDamage *blow,
                 const CinderBuffDef *buff) {
    for (uint32_t i = 0; i < victims.count; i++) {
        game->combat->damage(game, victims.units[i], blow);
        if (buff) {
            game->buffs->apply(game, victims.units[i], buff,
                               &(CinderBuffOptions){.source = blow->source});
        }
    }
}

void strike_where_he_stands(CinderGame *game, const CinderCast *cast) {
    CinderLaunch blow = {.owner = cast->caster, .at = cast->origin, .damage = cast->damage};
    game->effects->start(game, cast->skill->effect, &blow);
}

const CinderBuffDef hamstrung = {
    CINDER_BUFF("hamstrung"),
    .name = "Hamstrung",
    .description = "Walks 30% slower.",
    .icon = "icon-hamstrung",
    .look = "hamstrung",
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 180,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.3f}},
};
