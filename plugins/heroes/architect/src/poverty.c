/* With no building and too little for one, he is given what he lacks. So he can always go on, and
 * gains nothing by selling up. */
#include "architect.h"

#define MANA_A_SECOND 10

const CinderBuffDef poverty = {
    CINDER_BUFF("poverty"),
    .name = "Poverty",
    .description = "With no tower and too little to build one, he scrounges 10 mana and 1 wood a "
                   "second.",
    .icon = "icon-salvage",
    .duration = CINDER_TICKS_PER_SECOND + 1,
};

void scrounge(CinderGame *game, CinderUnit hero) {
    const CinderSkillDef *first = game->skills->equipped(game, hero, CINDER_SLOT_Q);
    CinderQuery buildings = {.shape = CINDER_EVERYWHERE,
                             .owner = hero,
                             .with_flags = CINDER_STRUCTURE,
                             .untargetable_too = true};
    if (!first || game->orders->casting(game, hero) ||
        game->query->all(game, &buildings).count > 0) {
        return;
    }
    bool lacks_mana = game->stats->resource(game, hero, CINDER_MANA) < first->cost;
    bool lacks_wood = game->match->wood(game) < first->wood;
    if (lacks_mana || lacks_wood) {
        game->buffs->apply(game, hero, &poverty, NULL);
        game->stats->gain(game, hero, CINDER_MANA, lacks_mana ? MANA_A_SECOND : 0);
        game->match->add_wood(game, lacks_wood ? 1 : 0);
    }
}
