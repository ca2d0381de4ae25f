/* With no building and too little for one, he is given what he lacks. So he can always go on, and
 * gains nothing by selling up. Wood also mends the Tree, so he finds one tower's worth a wave. */
#include "architect.h"

#define MANA_A_SECOND 10

const CinderBuffDef poverty = {
    CINDER_BUFF("poverty"),
    .name = "Poverty",
    .description = "With no tower and too little to build one, he scrounges 10 mana and 1 wood a "
                   "second: in a wave, wood for one tower.",
    .icon = "icon-salvage",
    .duration = CINDER_TICKS_PER_SECOND + 1,
};

/* A stack for each piece of wood that he has found since the wave began. */
const CinderBuffDef gleaned = {CINDER_BUFF("gleaned"), .name = "Gleaned",
                               .flags = CINDER_BUFF_UNLISTED | CINDER_BUFF_LASTING,
                               .max_stacks = 1000};

static void forget_gleanings(CinderGame *game, const CinderEvent *wave) {
    (void)wave;
    CinderUnit hero = game->match->hero(game);
    if (game->buffs->has(game, hero, &gleaned)) {
        game->buffs->remove(game, hero, &gleaned);
    }
}

const CinderListenerDef windfall = {CINDER_LISTENER("windfall"), .event = CINDER_ON_WAVE_START,
                                    .on_event = forget_gleanings};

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
    bool finds_wood = game->match->wood(game) < first->wood &&
                      game->buffs->get(game, hero, &gleaned).stacks < first->wood;
    if (lacks_mana || finds_wood) {
        game->buffs->apply(game, hero, &poverty, NULL);
        game->stats->gain(game, hero, CINDER_MANA, lacks_mana ? MANA_A_SECOND : 0);
    }
    if (finds_wood) {
        game->buffs->apply(game, hero, &gleaned, NULL);
        game->match->add_wood(game, 1);
    }
}
