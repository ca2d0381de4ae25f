/* A passive that pays for each fallen foe. The buff marks who has it, and a listener pays. */
#include "architect.h"

#define MANA_PER_FOE 3
#define THRIFTY_MANA_PER_FOE 5
#define THRIFTY_GOLD_PER_FOE 1

const CinderBuffDef salvaging = {CINDER_BUFF("salvaging"), .name = "Salvage",
                                 .flags = CINDER_BUFF_UNLISTED};
const CinderBuffDef thrifty = {CINDER_BUFF("thrifty"), .name = "Thrift",
                               .flags = CINDER_BUFF_UNLISTED};

static void strip_the_fallen(CinderGame *game, const CinderEvent *death) {
    if (game->units->team(game, death->unit) != CINDER_ATTACKERS) {
        return;
    }
    CinderUnit hero = game->match->hero(game);
    if (game->buffs->has(game, hero, &salvaging)) {
        game->stats->gain(game, hero, CINDER_MANA, MANA_PER_FOE);
        game->looks->show_line(game, "salvage", death->point, game->units->position(game, hero));
    } else if (game->buffs->has(game, hero, &thrifty)) {
        game->stats->gain(game, hero, CINDER_MANA, THRIFTY_MANA_PER_FOE);
        game->match->add_gold(game, THRIFTY_GOLD_PER_FOE);
        game->looks->show_line(game, "thrift", death->point, game->units->position(game, hero));
    }
}

const CinderListenerDef salvage_listener = {CINDER_LISTENER("strip-the-fallen"),
                                            .event = CINDER_ON_DEATH, .on_event = strip_the_fallen};

#define SALVAGE .targeting = CINDER_TARGET_PASSIVE, .hint = CINDER_HINT_NEVER

const CinderSkillDef salvage = {
    CINDER_SKILL("salvage"),
    SALVAGE,
    .name = "Salvage",
    .description = "Buckles, bones and coffin nails: each foe that falls gives 3 mana to build "
                   "with.",
    .icon = "icon-salvage",
    .buff = &salvaging,
    .upgrade = &thrift,
    .upgrade_price = 150,
};

const CinderSkillDef thrift = {
    CINDER_SKILL("thrift"),
    SALVAGE,
    .name = "Thrift",
    .description = "He checks their pockets too: each foe that falls gives 5 mana and 1 more "
                   "gold.",
    .icon = "icon-thrift",
    .buff = &thrifty,
};
